/** A lesson as its file gives it. */
@NullMarked
package ghostlab.lesson.format;

import org.jspecify.annotations.NullMarked;
