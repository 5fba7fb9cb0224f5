/** The game's sounds. */
@NullMarked
package ghostlab.play.sound;

import org.jspecify.annotations.NullMarked;
