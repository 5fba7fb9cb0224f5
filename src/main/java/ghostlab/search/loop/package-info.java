/** The one loop that every algorithm runs. */
@NullMarked
package ghostlab.search.loop;

import org.jspecify.annotations.NullMarked;
