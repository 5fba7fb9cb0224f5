/** The forms that set, mark and grade. */
@NullMarked
package ghostlab.homework.window;

import org.jspecify.annotations.NullMarked;
