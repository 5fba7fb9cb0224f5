package ghostlab.maze;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A place on the grid or beyond its edge. The top left is (0, 0), and y grows downwards. */
public record Tile(int x, int y) {
    private static final Pattern WRITTEN = Pattern.compile("\\(?\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})\\s*\\)?");

    /** Reads {@code 6,5} or {@code (6, 5)}. */
    public static Tile parse(String text) {
        Matcher parts = WRITTEN.matcher(text.strip());
        if (!parts.matches()) {
            throw new BadInputException(Names.quote(text) + " is not a tile; write it as X,Y, such as 13,23");
        }
        return new Tile(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Whether {@link #parse} would take some text. */
    public static boolean isWrittenIn(String text) {
        return WRITTEN.matcher(text.strip()).matches();
    }

    /** Reads tiles with spaces between them, or the word {@code none}. */
    public static List<Tile> parseAll(String text, int most) {
        List<Tile> tiles = new ArrayList<>();
        Matcher next =
                Pattern.compile("[\\s,;]*+" + WRITTEN.pattern() + "(?!\\d)").matcher(text);
        for (int at = 0; at < text.length() && !text.equalsIgnoreCase("none"); at = next.end()) {
            if (!next.region(at, text.length()).lookingAt()) {
                throw new BadInputException(
                        Names.quote(text.substring(at).strip()) + " is not a tile; write it as X,Y, such as 13,23");
            }
            tiles.add(new Tile(Integer.parseInt(next.group(1)), Integer.parseInt(next.group(2))));
            if (tiles.size() > most) {
                throw new BadInputException("more than the limit of " + most + " tiles");
            }
        }
        return List.copyOf(tiles);
    }

    public static String writeAll(List<Tile> tiles) {
        return tiles.isEmpty()
                ? "none"
                : tiles.stream().map(tile -> tile.x + "," + tile.y).collect(Collectors.joining(" "));
    }

    public Tile plus(int dx, int dy) {
        return new Tile(x + dx, y + dy);
    }

    public Tile step(Direction direction) {
        return plus(direction.dx, direction.dy);
    }

    /** The square of the straight-line distance, which ignores walls and tunnels. */
    public long squaredDistanceTo(Tile other) {
        long dx = x - (long) other.x;
        long dy = y - (long) other.y;
        return dx * dx + dy * dy;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
