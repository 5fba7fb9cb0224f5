/** A lesson as it is given or printed. */
@NullMarked
package ghostlab.lesson.session;

import org.jspecify.annotations.NullMarked;
