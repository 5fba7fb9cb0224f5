/** Threads, clocks and watches that report to the event thread. */
@NullMarked
package ghostlab.ui.task;

import org.jspecify.annotations.NullMarked;
