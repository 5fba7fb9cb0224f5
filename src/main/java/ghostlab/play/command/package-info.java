/** The commands that play, replay and decide. */
@NullMarked
package ghostlab.play.command;

import org.jspecify.annotations.NullMarked;
