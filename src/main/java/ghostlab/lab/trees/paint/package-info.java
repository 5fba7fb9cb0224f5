/** Draws game trees, on screen and on paper. */
@NullMarked
package ghostlab.lab.trees.paint;

import org.jspecify.annotations.NullMarked;
