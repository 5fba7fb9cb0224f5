/** Marks answers, and checks a whole lesson against the engine. */
@NullMarked
package ghostlab.lesson.quiz;

import org.jspecify.annotations.NullMarked;
