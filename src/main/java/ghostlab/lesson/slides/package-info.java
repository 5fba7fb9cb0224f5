/** A lesson as slides: the words of each step beside its scene. */
@NullMarked
package ghostlab.lesson.slides;

import org.jspecify.annotations.NullMarked;
