package ghostlab.editor;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Shapes;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The editor's tool in hand, and what one stroke of it does to a maze. */
public record Pencil(Tool tool, Brush brush, int mudCost, Mirror mirror) {
    public static final Pencil FIRST = new Pencil(Tool.FREEHAND, Brush.WALL, 3, Mirror.NONE);

    public enum Tool {
        FREEHAND,
        LINE,
        RECTANGLE,
        FILL
    }

    public enum Mirror {
        NONE,
        ACROSS,
        DOWN,
        BOTH
    }

    /** The maze after a stroke from one tile to another. Marks are put at the second, and are not mirrored. */
    Maze stroke(Maze maze, Tile from, Tile to) {
        Grid grid = maze.grid();
        if (brush.isMark()) {
            return mark(grid.cell(to).isOpen() ? maze : maze.with(grid.with(to, Cell.FLOOR)), to);
        }
        IntStream drawn = switch (tool) {
            case FREEHAND, LINE -> Shapes.line(from, to).stream().mapToInt(grid::index);
            case RECTANGLE -> Shapes.rectangle(from, to).stream().mapToInt(grid::index);
            case FILL -> Shapes.patch(grid, to);
        };
        return maze.with(grid.with(mirrored(grid, drawn.toArray()), brush.cell(mudCost)));
    }

    private int[] mirrored(Grid grid, int[] tiles) {
        IntUnaryOperator across = tile -> tile + grid.width() - 1 - 2 * grid.x(tile);
        IntUnaryOperator down = tile -> tile + grid.width() * (grid.height() - 1 - 2 * grid.y(tile));
        return switch (mirror) {
            case NONE -> tiles;
            case ACROSS -> withImages(tiles, across);
            case DOWN -> withImages(tiles, down);
            case BOTH -> withImages(withImages(tiles, across), down);
        };
    }

    private static int[] withImages(int[] tiles, IntUnaryOperator image) {
        return IntStream.concat(IntStream.of(tiles), IntStream.of(tiles).map(image))
                .toArray();
    }

    /** A ghost or goal put where there is one already is taken away. */
    private Maze mark(Maze maze, Tile tile) {
        Marks marks = maze.marks();
        if (brush == Brush.PLAYER) {
            return maze.with(marks.withStarts(tile, marks.ghosts(), marks.goal()));
        }
        if (brush == Brush.GOAL) {
            return maze.with(marks.withStarts(marks.player(), marks.ghosts(), tile.equals(marks.goal()) ? null : tile));
        }
        List<Tile> ghosts = new ArrayList<>(Objects.requireNonNullElse(marks.ghosts(), List.of()));
        if (!ghosts.remove(tile)) {
            ghosts.add(tile);
        }
        return maze.with(marks.withStarts(marks.player(), List.copyOf(ghosts), marks.goal()));
    }
}
