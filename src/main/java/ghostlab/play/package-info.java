/** The game: playing it, stepping through it, and asking why. */
@NullMarked
package ghostlab.play;

import org.jspecify.annotations.NullMarked;
