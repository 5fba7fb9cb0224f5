/** Work for a whole class: setting and marking homework, grading programs, and collecting lessons' answers. */
@NullMarked
package ghostlab.homework;

import org.jspecify.annotations.NullMarked;
