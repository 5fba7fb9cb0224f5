package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.KeyedLine;
import ghostlab.files.Names;
import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Tile;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code key: value} lines at the top of a maze in our own format. */
final class Header {
    static final int FORMAT = 1;
    static final int MAX_LISTED_TILES = 65_536;

    private static final List<String> KEYS = List.of(
            "format",
            "name",
            "teaches",
            "size",
            "wrap",
            "player",
            "ghosts",
            "goal",
            "fruit",
            "scatter",
            "no-up",
            "slow",
            "straddle");
    private static final Pattern ENTRY = Pattern.compile("\\s*([A-Za-z][A-Za-z-]{0,30})\\s*:(.*)", Pattern.DOTALL);
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\s*[xX\u00D7, ]\\s*(\\d{1,9})");

    private final String source;
    private final Map<String, KeyedLine> values = new HashMap<>();

    Header(String source) {
        this.source = source;
    }

    /** Takes a line if it is a header entry. */
    boolean accept(Line line) {
        Matcher entry = ENTRY.matcher(line.text());
        if (!entry.matches()) {
            return false;
        }
        String key = entry.group(1).toLowerCase(Locale.ROOT);
        KeyedLine keyed =
                new KeyedLine(source, line.number(), key, entry.group(2).strip());
        if (!KEYS.contains(key)) {
            // Without a format line, "Level: one" may be a title. With one, it is a typing error.
            if (has("format")) {
                throw keyed.unknown(String.join(", ", KEYS));
            }
            return false;
        }
        if (values.put(key, keyed) != null) {
            throw keyed.refuse(key + " is given twice");
        }
        if (key.equals("format")) {
            keyed.requireFormat(FORMAT);
        }
        return true;
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    String text(String key, String otherwise) {
        return Objects.requireNonNullElse(read(key, Function.identity()), otherwise);
    }

    /** The parsed value, or null if the key is absent. A refusal names the line. */
    <T> @Nullable T read(String key, Function<String, T> parser) {
        KeyedLine line = values.get(key);
        return line == null ? null : line.read(parser);
    }

    /** The width and height, as a tile's x and y. */
    @Nullable
    Tile size() {
        return read("size", text -> {
            Matcher size = SIZE.matcher(text);
            if (!size.matches()) {
                throw new BadInputException("write the size as WIDTHxHEIGHT, such as 28x31");
            }
            Tile sides = new Tile(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
            Grid.requireSize(sides.x(), sides.y());
            return sides;
        });
    }

    /** The marks that the header gives, with those drawn on the grid. */
    Marks marks(Grid grid, Drawing drawing) {
        List<Tile> drawnGhosts = drawing.all(Meaning.GHOST);
        List<Tile> ghosts = tiles("ghosts", tile -> grid.requireOpen(tile, "the ghost at"));
        if (ghosts != null && !drawnGhosts.isEmpty()) {
            throw refuse("ghosts", "ghosts are given here and also drawn on the grid; keep one of the two");
        }
        List<Tile> scatter = tiles("scatter", Header::requireNearBoard);
        if (scatter != null && scatter.size() != Defaults.MAX_GHOSTS) {
            throw refuse("scatter", "scatter needs four tiles, one for each ghost");
        }
        return new Marks(
                single("player", grid, drawing.start()),
                drawnGhosts.isEmpty() ? ghosts : drawnGhosts,
                single("goal", grid, drawing.goal()),
                single("fruit", grid, null),
                scatter,
                Objects.requireNonNullElse(tiles("no-up", tile -> grid.requireOpen(tile, "the no-up tile")), List.of()),
                tiles("slow", tile -> grid.requireOpen(tile, "the slow tile")),
                Boolean.TRUE.equals(read("straddle", Names::parseYesOrNo)));
    }

    private static void requireNearBoard(Tile tile) {
        if (Math.abs(tile.x()) > 2 * Grid.MAX_SIDE || Math.abs(tile.y()) > 2 * Grid.MAX_SIDE) {
            throw new BadInputException(
                    "the scatter target " + tile + " is past the limit of 4096 tiles from the corner");
        }
    }

    private @Nullable Tile single(String key, Grid grid, @Nullable Tile drawn) {
        Tile given = read(key, text -> grid.tile(grid.requireOpen(Tile.parse(text), "the " + key + " at")));
        if (given != null && drawn != null && !given.equals(drawn)) {
            throw refuse(key, "the " + key + " is at " + given + " here but is drawn at " + drawn);
        }
        return given != null ? given : drawn;
    }

    private @Nullable List<Tile> tiles(String key, Consumer<Tile> check) {
        return read(key, text -> {
            List<Tile> tiles = Tile.parseAll(text, MAX_LISTED_TILES);
            tiles.forEach(check);
            return tiles;
        });
    }

    BadInputException refuse(String key, String problem) {
        return Objects.requireNonNull(values.get(key)).refuse(problem);
    }
}
