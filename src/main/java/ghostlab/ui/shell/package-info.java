/** What the window and a workspace ask of each other. */
@NullMarked
package ghostlab.ui.shell;

import org.jspecify.annotations.NullMarked;
