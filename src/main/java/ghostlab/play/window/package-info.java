/** The Play workspace. */
@NullMarked
package ghostlab.play.window;

import org.jspecify.annotations.NullMarked;
