/** The Lessons workspace. */
@NullMarked
package ghostlab.lesson.window;

import org.jspecify.annotations.NullMarked;
