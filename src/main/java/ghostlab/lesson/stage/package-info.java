/** Builds a step's scene, and reads figures from it. */
@NullMarked
package ghostlab.lesson.stage;

import org.jspecify.annotations.NullMarked;
