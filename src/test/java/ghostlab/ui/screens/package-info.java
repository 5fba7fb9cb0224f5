/** The audit of every screen. */
@NullMarked
package ghostlab.ui.screens;

import org.jspecify.annotations.NullMarked;
