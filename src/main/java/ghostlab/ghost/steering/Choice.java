package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What steering decided. Each kind keeps what it went by. */
public interface Choice {
    /** Null if there is no exit at all, or if eyes are home. */
    @Nullable
    Direction direction();

    Reason reason();

    /** The tiles that a search expanded for it, or -1 if there was none. */
    default int expanded() {
        return -1;
    }

    static Choice of(@Nullable Direction direction, Reason reason) {
        return new Simple(direction, reason);
    }

    record Simple(@Nullable Direction direction, Reason reason) implements Choice {}

    record Searched(Direction direction, Reason reason, int expanded) implements Choice {}

    /** {@code path} is what is left of an earlier search's, from the tile just decided. */
    record Kept(Direction direction, Reason reason, List<Integer> path) implements Choice {}

    record Rolled(Direction direction, Reason reason, Direction rolled) implements Choice {}
}
