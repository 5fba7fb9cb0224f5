/** Many games or queries, shared among threads. */
@NullMarked
package ghostlab.batch;

import org.jspecify.annotations.NullMarked;
