package ghostlab.problem;

import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How a course orders neighbours, breaks ties, counts expansions and writes tiles. */
public enum Convention {
    GHOSTLAB(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT),
    /** CS188: ties go to the oldest, and (0, 0) is at the bottom left. */
    BERKELEY(Direction.UP, Direction.DOWN, Direction.RIGHT, Direction.LEFT),
    /** CS50 AI: a tile is never pushed twice, the goal is counted, and tiles are written (row, column). */
    CS50(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    public final List<Direction> neighbours;

    /** For each set of ways, the same ways in this convention's order. */
    private final int[][] ordered = new int[Grid.ALL_WAYS + 1][];

    Convention(Direction... order) {
        neighbours = List.of(order);
        Arrays.setAll(
                ordered,
                ways -> IntStream.range(0, 8)
                        .map(this::way)
                        .filter(way -> (ways & (1 << way)) != 0)
                        .toArray());
    }

    /** The way that comes at a rank, from 0. Diagonals come last. */
    int way(int rank) {
        return rank < 4 ? neighbours.get(rank).ordinal() : rank;
    }

    /** A set of ways, in order. Read only. */
    int[] inOrder(int ways) {
        return ordered[ways];
    }

    /** Our coordinates as the course writes them, or the course's as we do: the change is its own inverse. */
    public Tile translate(Grid grid, Tile tile) {
        return switch (this) {
            case GHOSTLAB -> tile;
            case BERKELEY -> new Tile(tile.x(), grid.height() - 1 - tile.y());
            case CS50 -> new Tile(tile.y(), tile.x());
        };
    }
}
