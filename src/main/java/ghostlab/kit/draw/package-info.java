/** Colours, fonts, shapes and cameras. */
@NullMarked
package ghostlab.kit.draw;

import org.jspecify.annotations.NullMarked;
