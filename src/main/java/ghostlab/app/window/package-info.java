/** The window's frame: its menus, tabs and keys, and opening files. */
@NullMarked
package ghostlab.app.window;

import org.jspecify.annotations.NullMarked;
