/** Judges somebody else's order of expansions. */
@NullMarked
package ghostlab.search.marking;

import org.jspecify.annotations.NullMarked;
