/** What a student has answered, and the page to hand in. */
@NullMarked
package ghostlab.lesson.progress;

import org.jspecify.annotations.NullMarked;
