/** Draws a game, its ghosts' reasons and its timeline. */
@NullMarked
package ghostlab.play.paint;

import org.jspecify.annotations.NullMarked;
