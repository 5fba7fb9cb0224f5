package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import org.jspecify.annotations.Nullable;

/**
 * What steering decided.
 *
 * @param expanded the tiles that its search expanded, or -1 if it did not search
 */
public record Choice(
        @Nullable Direction direction,
        Reason reason,
        @Nullable Direction rolled,
        int expanded) {
    static Choice of(@Nullable Direction direction, Reason reason) {
        return new Choice(direction, reason, null, -1);
    }
}
