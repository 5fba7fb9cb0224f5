package ghostlab.maze.io;

import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a maze in our own format, so that reading it gives the same maze. */
public final class MazeWriter {
    private MazeWriter() {}

    public static String write(Maze maze) {
        Grid grid = maze.grid();
        Marks marks = maze.marks();
        char[] symbols = new char[grid.size()];
        for (int tile = 0; tile < symbols.length; tile++) {
            symbols[tile] = grid.cell(tile).symbol;
        }
        StringBuilder text = new StringBuilder();
        entry(text, "format", Integer.toString(Header.FORMAT));
        entry(text, "name", maze.name());
        entry(text, "teaches", maze.teaches().isEmpty() ? null : maze.teaches());
        entry(text, "size", grid.width() + "x" + grid.height());
        entry(text, "wrap", Names.of(grid.wrap()));
        if (marks.player() != null && !draw(grid, symbols, List.of(marks.player()), 'P')) {
            tile(text, "player", marks.player());
        }
        if (marks.ghosts() != null && !draw(grid, symbols, marks.ghosts(), 'G')) {
            tiles(text, "ghosts", marks.ghosts());
        }
        tile(text, "goal", marks.goal());
        tile(text, "fruit", marks.fruit());
        tiles(text, "scatter", marks.scatter());
        tiles(text, "no-up", marks.noUp().isEmpty() ? null : marks.noUp());
        tiles(text, "slow", marks.slow());
        entry(text, "straddle", marks.straddle() ? "yes" : null);
        text.append('\n');
        for (int y = 0; y < grid.height(); y++) {
            String row = new String(symbols, y * grid.width(), grid.width());
            text.append(row.isBlank() ? "1" : row).append('\n');
        }
        return text.toString();
    }

    /** Draws marks on the grid if that loses nothing: each is on bare floor, and they are in reading order. */
    private static boolean draw(Grid grid, char[] symbols, List<Tile> tiles, char symbol) {
        int previous = -1;
        for (Tile tile : tiles) {
            if (grid.index(tile) <= previous || symbols[grid.index(tile)] != ' ') {
                return false;
            }
            previous = grid.index(tile);
        }
        tiles.forEach(tile -> symbols[grid.index(tile)] = symbol);
        return !tiles.isEmpty();
    }

    private static void tile(StringBuilder text, String key, @Nullable Tile tile) {
        tiles(text, key, tile == null ? null : List.of(tile));
    }

    private static void tiles(StringBuilder text, String key, @Nullable List<Tile> tiles) {
        entry(text, key, tiles == null ? null : Tile.writeAll(tiles));
    }

    private static void entry(StringBuilder text, String key, @Nullable String value) {
        if (value != null) {
            text.append(key + ": " + value.replaceAll("\\p{Cc}", " ") + "\n");
        }
    }
}
