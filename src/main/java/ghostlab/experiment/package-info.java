/** Lineups played against one another on many seeds, with their statistics and charts. */
@NullMarked
package ghostlab.experiment;

import org.jspecify.annotations.NullMarked;
