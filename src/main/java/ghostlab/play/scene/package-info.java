/** A game as a lesson's scene. */
@NullMarked
package ghostlab.play.scene;

import org.jspecify.annotations.NullMarked;
