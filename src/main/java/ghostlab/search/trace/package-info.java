/** The tree that a search grows, and its record to step through. */
@NullMarked
package ghostlab.search.trace;

import org.jspecify.annotations.NullMarked;
