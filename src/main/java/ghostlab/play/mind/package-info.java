/** How each kind of mind, steering and player shows itself: its reasons, its tab and its layer. */
@NullMarked
package ghostlab.play.mind;

import org.jspecify.annotations.NullMarked;
