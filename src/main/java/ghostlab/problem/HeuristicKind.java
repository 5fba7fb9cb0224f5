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
    CHEBYSHEV,
    CHEBYSHEV_TUNNEL,
    LANDMARKS,
    /** The values that came with a graph. */
    GIVEN,
    GOALS_LEFT,
    FARTHEST,
    FARTHEST_MAZE,
    SPANNING_TREE,
    /** A student's, whose values only a trace has. */
    PROGRAM;

    static final List<HeuristicKind> ON_A_GRID = List.of(
            MANHATTAN,
            EUCLIDEAN,
            OCTILE,
            CHEBYSHEV,
            ZERO,
            MANHATTAN_TUNNEL,
            OCTILE_TUNNEL,
            CHEBYSHEV_TUNNEL,
            LANDMARKS);

    /** The best-informed heuristic that needs no preparing and never overestimates on this grid. */
    public static HeuristicKind defaultFor(Grid grid, Moves moves) {
        boolean tunnels = grid.wrap() != Wrap.NONE;
        if (moves == Moves.FOUR) {
            return tunnels ? MANHATTAN_TUNNEL : MANHATTAN;
        }
        if (moves.hasWholeLengths()) {
            return tunnels ? CHEBYSHEV_TUNNEL : CHEBYSHEV;
        }
        return tunnels ? OCTILE_TUNNEL : OCTILE;
    }

    boolean isChebyshev() {
        return this == CHEBYSHEV || this == CHEBYSHEV_TUNNEL;
    }

    public boolean isManhattan() {
        return this == MANHATTAN || this == MANHATTAN_TUNNEL;
    }

    boolean knowsTunnels() {
        return this == MANHATTAN_TUNNEL || this == OCTILE_TUNNEL || this == CHEBYSHEV_TUNNEL;
    }

    /** Whether it can guess too high here, in which case A* may miss the cheapest path. */
    public boolean mayOverestimate(Grid grid, Moves moves) {
        if (this == ZERO || this == LANDMARKS || this == PROGRAM) {
            return this == PROGRAM;
        }
        boolean missesTunnels = grid.wrap() != Wrap.NONE && !knowsTunnels();
        boolean overratesDiagonals = moves.hasWholeLengths() ? !isChebyshev() : isManhattan();
        return missesTunnels || (moves != Moves.FOUR && overratesDiagonals);
    }
}
