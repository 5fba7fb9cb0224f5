package ghostlab.problem;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.io.MazeFormat;

/** Which tiles count as neighbours. */
public enum Moves {
    FOUR(Grid.STRAIGHT_WAYS),
    EIGHT(Grid.ALL_WAYS);

    final int ways;

    Moves(int ways) {
        this.ways = ways;
    }

    /** A bit for each way that can be taken from a tile. */
    int waysFrom(Grid grid, int tile) {
        return grid.ways(tile) & ways;
    }

    /** Moving AI's published lengths are for eight moves; every other kind of maze is walked in four. */
    public static Moves usualFor(MazeFormat format) {
        return format == MazeFormat.MOVING_AI ? EIGHT : FOUR;
    }

    public static Moves parse(String count) {
        return switch (count.strip()) {
            case "4" -> FOUR;
            case "8" -> EIGHT;
            default -> throw new BadInputException("moves are 4 or 8, not " + Names.quote(count));
        };
    }
}
