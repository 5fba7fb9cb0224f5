/** The audit of every screen. */
@NullMarked
package ghostlab.app.window.screens;

import org.jspecify.annotations.NullMarked;
