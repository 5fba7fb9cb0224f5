/** Setting and marking a class's work. */
@NullMarked
package ghostlab.ui.homework;

import org.jspecify.annotations.NullMarked;
