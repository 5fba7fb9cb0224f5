package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.search.Cost;
import ghostlab.search.Heuristic;

/** A heuristic aimed at one goal. */
public final class Estimator implements Heuristic {
    /** A way round that is never the shorter. */
    private static final int NO_TUNNEL = 4 * Grid.MAX_SIDE;

    private final HeuristicKind heuristic;
    private final Grid grid;
    private final Moves moves;
    private final boolean manhattan;
    private final int goalX;
    private final int goalY;
    private final int lapAcross;
    private final int lapDown;

    Estimator(HeuristicKind heuristic, Query query) {
        this.heuristic = heuristic;
        grid = query.grid();
        moves = query.moves();
        int goal = query.goal();
        manhattan = heuristic.isManhattan();
        goalX = grid.x(goal);
        goalY = grid.y(goal);
        lapAcross = heuristic.knowsTunnels() && grid.wrap().alongX() ? grid.width() : NO_TUNNEL;
        lapDown = heuristic.knowsTunnels() && grid.wrap().alongY() ? grid.height() : NO_TUNNEL;
    }

    @Override
    public boolean isWholeAndConsistent() {
        return (manhattan || heuristic.isChebyshev() || heuristic == HeuristicKind.ZERO)
                && !heuristic.mayOverestimate(grid, moves);
    }

    @Override
    public long from(int tile) {
        int across = across(tile);
        int down = down(tile);
        if (manhattan) {
            return (across + down) * Cost.STEP;
        }
        if (heuristic.isChebyshev()) {
            return Math.max(across, down) * Cost.STEP;
        }
        if (heuristic == HeuristicKind.EUCLIDEAN) {
            return (long) (Math.sqrt(across * across + down * down) * Cost.STEP);
        }
        return heuristic == HeuristicKind.ZERO
                ? 0
                : Math.min(across, down) * PlainMoves.DIAGONAL + Math.abs(across - down) * Cost.STEP;
    }

    /** Columns to the goal: directly, or round through a tunnel if the heuristic knows of one and that is less. */
    public int across(int tile) {
        int direct = Math.abs(grid.x(tile) - goalX);
        return Math.min(direct, lapAcross - direct);
    }

    public int down(int tile) {
        int direct = Math.abs(grid.y(tile) - goalY);
        return Math.min(direct, lapDown - direct);
    }
}
