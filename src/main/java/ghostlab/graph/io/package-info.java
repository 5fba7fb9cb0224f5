/** Reads and writes graphs: DOT, edge lists and AIspace XML. */
@NullMarked
package ghostlab.graph.io;

import org.jspecify.annotations.NullMarked;
