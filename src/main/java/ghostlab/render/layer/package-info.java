/** One painter for each overlay of a board. */
@NullMarked
package ghostlab.render.layer;

import org.jspecify.annotations.NullMarked;
