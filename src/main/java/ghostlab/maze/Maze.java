package ghostlab.maze;

import java.util.Optional;

/**
 * A maze as its file describes it.
 *
 * @param teaches what the maze is for, or empty
 */
public record Maze(String name, String teaches, Grid grid, Marks marks) {
    public Maze with(Marks newMarks) {
        return new Maze(name, teaches, grid, newMarks);
    }

    /** Marks that the new grid has walled over or cut off are dropped. */
    public Maze with(Grid newGrid) {
        return new Maze(
                name, teaches, newGrid, marks.keeping(tile -> newGrid.cell(tile).isOpen()));
    }

    public Maze with(Wrap tunnels) {
        return new Maze(name, teaches, grid.with(tunnels), marks);
    }

    /** The marked goal, or else the only dot. */
    public Optional<Tile> goal() {
        if (marks.goal() != null) {
            return Optional.of(marks.goal());
        }
        int[] dots = grid.tilesOf(Cell.DOT).limit(2).toArray();
        return dots.length == 1 ? Optional.of(grid.tile(dots[0])) : Optional.empty();
    }
}
