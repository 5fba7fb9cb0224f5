/** The panels of the lab of paths. */
@NullMarked
package ghostlab.lab.paths.window;

import org.jspecify.annotations.NullMarked;
