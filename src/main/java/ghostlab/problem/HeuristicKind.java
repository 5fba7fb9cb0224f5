package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Wrap;
import java.util.List;

/** Estimates of the cost still to pay. The first few go by how far apart two tiles are across and down. */
public enum HeuristicKind {
    MANHATTAN,
    EUCLIDEAN,
    OCTILE,
    ZERO,
    MANHATTAN_TUNNEL,
    OCTILE_TUNNEL,
    /** The values that came with a graph. */
    GIVEN,
    GOALS_LEFT,
    FARTHEST,
    FARTHEST_MAZE,
    SPANNING_TREE;

    static final List<HeuristicKind> ON_A_GRID =
            List.of(MANHATTAN, EUCLIDEAN, OCTILE, ZERO, MANHATTAN_TUNNEL, OCTILE_TUNNEL);

    /** The best-informed heuristic that never overestimates on this grid. */
    public static HeuristicKind defaultFor(Grid grid, Moves moves) {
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
