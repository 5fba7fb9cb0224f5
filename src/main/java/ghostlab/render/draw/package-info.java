/** Colours, fonts, shapes and the camera, which every painter uses. */
@NullMarked
package ghostlab.render.draw;

import org.jspecify.annotations.NullMarked;
