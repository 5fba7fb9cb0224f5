/** What a search is asked: a problem, a heuristic and a strategy. It knows no maze. */
@NullMarked
package ghostlab.search;

import org.jspecify.annotations.NullMarked;
