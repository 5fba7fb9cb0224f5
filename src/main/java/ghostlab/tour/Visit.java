package ghostlab.tour;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.stream.Stream;

/** What a tour must visit. */
public enum Visit {
    /** The four tiles just inside the border. */
    CORNERS,
    DOTS;

    /** The tiles, in reading order. */
    public int[] goalsIn(Grid grid) {
        if (this == DOTS) {
            return grid.tilesOf(Cell.DOT).toArray();
        }
        int right = grid.width() - 2;
        int bottom = grid.height() - 2;
        return Stream.of(new Tile(1, 1), new Tile(right, 1), new Tile(1, bottom), new Tile(right, bottom))
                .mapToInt(corner -> grid.requireOpen(corner, "the corner"))
                .distinct()
                .sorted()
                .toArray();
    }
}
