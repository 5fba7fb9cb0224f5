/** Draws searches of mazes, graphs and tours, on screen and on paper. */
@NullMarked
package ghostlab.lab.paths.paint;

import org.jspecify.annotations.NullMarked;
