package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.Algorithm;
import java.util.List;

/**
 * One question for a search: a way between two tile indices.
 *
 * @param barred a bit for each direction that the first move may not take, as a ghost may not reverse
 */
public record Query(Grid grid, int start, int goal, Moves moves, int barred) implements Instance {
    public Query(Grid grid, int start, int goal) {
        this(grid, start, goal, Moves.FOUR, 0);
    }

    public Query barring(int ways) {
        return new Query(grid, start, goal, moves, ways);
    }

    public Query between(int newStart, int newGoal) {
        return new Query(grid, newStart, newGoal, moves, 0);
    }

    @Override
    public List<Algorithm> algorithms() {
        return Algorithm.GENERAL;
    }

    @Override
    public List<HeuristicKind> heuristics() {
        return HeuristicKind.ON_A_GRID;
    }

    @Override
    public GridSearch search(SearchOptions options, Convention convention) {
        HeuristicKind estimate = options.heuristicAmong(heuristics(), HeuristicKind.defaultFor(grid, moves));
        return new GridSearch(this, convention, estimate, options.strategy(estimate, convention));
    }

    @Override
    public int placeNamed(String name) {
        return grid.requireOpen(Tile.parse(name), "tile");
    }

    @Override
    public int places() {
        return grid.size();
    }

    @Override
    public boolean canStandOn(int tile) {
        return grid.cell(tile).isOpen();
    }

    public Query on(Grid other) {
        return new Query(other, start, goal, moves, barred);
    }

    public Query with(Moves other) {
        return new Query(grid, start, goal, other, barred);
    }

    public Tile startTile() {
        return grid.tile(start);
    }

    public Tile goalTile() {
        return grid.tile(goal);
    }
}
