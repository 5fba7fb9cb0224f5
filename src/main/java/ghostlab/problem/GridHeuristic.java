package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Wrap;

/** Estimates of the cost still to pay, made from how far apart two tiles are across and down. */
public enum GridHeuristic {
    MANHATTAN,
    EUCLIDEAN,
    OCTILE,
    ZERO,
    MANHATTAN_TUNNEL,
    OCTILE_TUNNEL;

    /** The best-informed heuristic that never overestimates on this grid. */
    public static GridHeuristic defaultFor(Grid grid, Moves moves) {
        boolean tunnels = grid.wrap() != Wrap.NONE;
        if (moves == Moves.FOUR) {
            return tunnels ? MANHATTAN_TUNNEL : MANHATTAN;
        }
        return tunnels ? OCTILE_TUNNEL : OCTILE;
    }

    public boolean isManhattan() {
        return this == MANHATTAN || this == MANHATTAN_TUNNEL;
    }

    boolean knowsTunnels() {
        return this == MANHATTAN_TUNNEL || this == OCTILE_TUNNEL;
    }

    /** Whether it can guess too high here, in which case A* may miss the cheapest path. */
    public boolean mayOverestimate(Grid grid, Moves moves) {
        boolean missesTunnels = this != ZERO && grid.wrap() != Wrap.NONE && !knowsTunnels();
        return missesTunnels || (moves == Moves.EIGHT && isManhattan());
    }
}
