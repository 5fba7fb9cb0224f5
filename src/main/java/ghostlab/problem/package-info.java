/** Mazes as search problems: moves, heuristics and courses' conventions. */
@NullMarked
package ghostlab.problem;

import org.jspecify.annotations.NullMarked;
