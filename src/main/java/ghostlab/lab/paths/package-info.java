/** The lab of paths: searches of mazes, graphs and tours. */
@NullMarked
package ghostlab.lab.paths;

import org.jspecify.annotations.NullMarked;
