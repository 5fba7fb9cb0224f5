package ghostlab.problem;

import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.Algorithm;
import java.util.List;

/**
 * One question for a search: a way between two tile indices.
 *
 * @param barred a bit for each direction that the first move may not take, as a ghost may not reverse
 * @param landmarks those that someone has placed; with none, the heuristic places its own
 */
public record Query(Grid grid, int start, int goal, Moves moves, int barred, List<Tile> landmarks) implements Instance {
    public Query(Grid grid, int start, int goal, Moves moves, int barred) {
        this(grid, start, goal, moves, barred, List.of());
    }

    public Query(Grid grid, int start, int goal) {
        this(grid, start, goal, Moves.FOUR, 0);
    }

    public Query barring(int ways) {
        return new Query(grid, start, goal, moves, ways, landmarks);
    }

    public Query between(int newStart, int newGoal) {
        return new Query(grid, newStart, newGoal, moves, 0, landmarks);
    }

    public Query withLandmarks(List<Tile> tiles) {
        Names.requireBetween(tiles.size(), 0, Landmarks.MOST, "the number of landmarks");
        tiles.forEach(tile -> grid.requireOpen(tile, "the landmark"));
        return new Query(
                grid, start, goal, moves, barred, tiles.stream().distinct().toList());
    }

    @Override
    public List<Algorithm> algorithms() {
        return Algorithm.ON_A_MAZE;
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
        List<Tile> kept =
                landmarks.stream().filter(tile -> other.cell(tile).isOpen()).toList();
        return new Query(other, start, goal, moves, barred, kept);
    }

    public Query with(Moves other) {
        return new Query(grid, start, goal, other, barred, landmarks);
    }

    public Tile startTile() {
        return grid.tile(start);
    }

    public Tile goalTile() {
        return grid.tile(goal);
    }
}
