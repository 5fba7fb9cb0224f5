/** Draws graphs and the searches of them. */
@NullMarked
package ghostlab.render.graph;

import org.jspecify.annotations.NullMarked;
