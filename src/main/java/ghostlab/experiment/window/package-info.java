/** The Experiments workspace. */
@NullMarked
package ghostlab.experiment.window;

import org.jspecify.annotations.NullMarked;
