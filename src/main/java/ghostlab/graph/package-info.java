/** Weighted graphs with named nodes, as search problems. */
@NullMarked
package ghostlab.graph;

import org.jspecify.annotations.NullMarked;
