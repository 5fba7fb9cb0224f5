package ghostlab.maze.generate;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Regions;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.util.Arrays;
import java.util.function.BiPredicate;

/** A block of wall that a generator carves into. */
final class Plot {
    final int width;
    final int height;
    private final Cell[] cells;

    Plot(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new Cell[width * height];
        Arrays.fill(cells, Cell.WALL);
    }

    /** Fills a rectangle, with both corners included. */
    void fill(int left, int top, int right, int bottom, Cell cell) {
        for (int y = top; y <= bottom; y++) {
            Arrays.fill(cells, y * width + left, y * width + right + 1, cell);
        }
    }

    /** Walls the tiles inside the border that pass a test, which is made in reading order, and puts dots on the rest. */
    void strew(BiPredicate<Integer, Integer> isWall) {
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                set(x, y, isWall.test(x, y) ? Cell.WALL : Cell.DOT);
            }
        }
        // Two tiles are always open, so that even the smallest maze has a start and a goal.
        fill(1, 1, 2, 1, Cell.DOT);
    }

    void set(int x, int y, Cell cell) {
        cells[y * width + x] = cell;
    }

    /** Copies the left half on to the right. */
    void mirror() {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width / 2; x++) {
                set(width - 1 - x, y, cells[y * width + x]);
            }
        }
    }

    Grid grid(Wrap wrap) {
        return new Grid(width, height, wrap, tile -> cells[tile]);
    }

    /** Walls up whatever is cut off, and marks a start at the top left and a goal at the bottom right. */
    Maze cornerToCorner(String name) {
        Grid rough = grid(Wrap.NONE);
        Regions regions = new Regions(rough);
        int main = regions.tileOfMainRegion();
        int start = regions.nearestReachable(main, new Tile(0, 0));
        int goal = regions.nearestReachable(main, new Tile(width - 1, height - 1));
        Arrays.setAll(cells, tile -> regions.connected(main, tile) ? cells[tile] : Cell.WALL);
        cells[start] = Cell.FLOOR;
        return new Maze(name, "", grid(Wrap.NONE), Marks.NONE.withStarts(rough.tile(start), null, rough.tile(goal)));
    }
}
