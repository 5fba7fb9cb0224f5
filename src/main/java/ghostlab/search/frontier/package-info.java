/** The nodes that wait to be expanded, in each order and data structure. */
@NullMarked
package ghostlab.search.frontier;

import org.jspecify.annotations.NullMarked;
