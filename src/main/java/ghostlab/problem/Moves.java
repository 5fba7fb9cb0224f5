package ghostlab.problem;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.io.MazeFormat;
import ghostlab.search.Cost;
import java.util.stream.Stream;

/** Which tiles count as neighbours, and how far away they are. The last three are faults that games often have. */
public enum Moves {
    FOUR("4", false, false),
    EIGHT("8", false, false),
    /** A diagonal needs only the tile that it ends on, so it slips past corners and between them. */
    CUT_CORNERS("8-cut", true, false),
    /** A diagonal costs 1, so a zigzag is as short as a straight line. */
    UNIT_DIAGONALS("8-unit", false, true),
    CUT_AND_UNIT("8-cut-unit", true, true);

    /** As a lesson or the command line writes it. */
    public final String written;

    final boolean cutsCorners;
    private final boolean unitDiagonals;
    final int ways;

    Moves(String written, boolean cutsCorners, boolean unitDiagonals) {
        this.written = written;
        this.cutsCorners = cutsCorners;
        this.unitDiagonals = unitDiagonals;
        ways = written.equals("4") ? Grid.STRAIGHT_WAYS : Grid.ALL_WAYS;
    }

    /** A bit for each way that can be taken from a tile. */
    int waysFrom(Grid grid, int tile) {
        return cutsCorners ? waysPastCorners(grid, tile) : grid.ways(tile) & ways;
    }

    private static int waysPastCorners(Grid grid, int tile) {
        int open = grid.ways(tile);
        for (int way = 4; way < 8; way++) {
            int next = grid.step(tile, way);
            open |= next >= 0 && grid.cell(next).isOpen() ? 1 << way : 0;
        }
        return open;
    }

    long length(int way) {
        return unitDiagonals ? Cost.STEP : PlainMoves.length(way);
    }

    /** Whether every move is one tile long. */
    boolean hasWholeLengths() {
        return this == FOUR || unitDiagonals;
    }

    public boolean isFaulty() {
        return cutsCorners || unitDiagonals;
    }

    /** Moving AI's published lengths are for eight moves; every other kind of maze is walked in four. */
    public static Moves usualFor(MazeFormat format) {
        return format == MazeFormat.MOVING_AI ? EIGHT : FOUR;
    }

    public static Moves parse(String text) {
        return Stream.of(values())
                .filter(moves -> moves.written.equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "moves are 4 or 8, or the faulty 8-cut, 8-unit or 8-cut-unit, not " + Names.quote(text)));
    }
}
