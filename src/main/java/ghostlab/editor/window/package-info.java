/** The Maze editor workspace. */
@NullMarked
package ghostlab.editor.window;

import org.jspecify.annotations.NullMarked;
