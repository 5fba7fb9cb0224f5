/** A ghost's decisions: sense the player, build a target, choose an exit. */
@NullMarked
package ghostlab.ghost.steering;

import org.jspecify.annotations.NullMarked;
