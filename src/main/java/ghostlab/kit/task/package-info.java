/** Work that runs beside the event thread, and choosing its files. */
@NullMarked
package ghostlab.kit.task;

import org.jspecify.annotations.NullMarked;
