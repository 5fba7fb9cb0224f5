package ghostlab.search;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;

/** A strategy's estimate on every tile, weight included, held against the moves that the maze really allows. */
public final class HeuristicCheck {
    /** Costs are rounded to 2^-24, so a difference of this much is rounding and not a fault in the heuristic. */
    private static final long ROUNDING = Cost.STEP / 4096;

    private final Query query;
    private final Strategy strategy;
    private final Estimator estimator;

    public HeuristicCheck(Query query, Strategy strategy) {
        this.query = query.barring(0);
        this.strategy = strategy;
        estimator = strategy.heuristic().toward(query.grid(), query.goal());
    }

    public long at(int tile) {
        return strategy.priority(0, estimator.from(tile));
    }

    /** By how much the estimate exceeds a tile's true cost, or 0 if it does not. */
    public long excess(int tile, long trueCost) {
        return trueCost >= 0 && at(tile) - trueCost > ROUNDING ? at(tile) - trueCost : 0;
    }

    /** The neighbours toward which the estimate drops by more than the move costs. */
    public List<Tile> inconsistentFrom(int tile) {
        Grid grid = query.grid();
        List<Tile> neighbours = new ArrayList<>();
        for (int ways = grid.cell(tile).isOpen() ? query.waysFrom(tile) : 0; ways != 0; ways &= ways - 1) {
            int way = Integer.numberOfTrailingZeros(ways);
            int next = grid.step(tile, way);
            if (at(tile) - at(next) - Cost.ofMove(grid, way >= 4, next) > ROUNDING) {
                neighbours.add(grid.tile(next));
            }
        }
        return neighbours;
    }
}
