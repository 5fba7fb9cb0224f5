/** A student's order of expansions, read and held against an algorithm. */
@NullMarked
package ghostlab.marking;

import org.jspecify.annotations.NullMarked;
