/** The panels of the lab of game trees. */
@NullMarked
package ghostlab.lab.trees.window;

import org.jspecify.annotations.NullMarked;
