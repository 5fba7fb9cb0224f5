/** Panels that show a board, a diagram, a chart or a search's step. */
@NullMarked
package ghostlab.kit.canvas;

import org.jspecify.annotations.NullMarked;
