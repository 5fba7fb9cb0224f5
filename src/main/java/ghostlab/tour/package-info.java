/** Walks that visit many goals, where a state is more than a tile. */
@NullMarked
package ghostlab.tour;

import org.jspecify.annotations.NullMarked;
