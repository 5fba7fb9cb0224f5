package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.maze.Tile;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a list of tiles, one to a line, as a student's program prints the order of its expansions. */
public final class TileListReader {
    private static final Pattern LINE = Pattern.compile(
            "[\"']?[(\\[]?\\s*\"?(-?\\d{1,6})(?:\\.0)?\"?\\s*[,;\\s]\\s*\"?(-?\\d{1,6})(?:\\.0)?\"?\\s*[)\\]]?[\"']?[,;\\s]*");
    /** A tile among other words, or half of one. Passing over it as a title would blame the student for step 1. */
    private static final Pattern LOOKS_LIKE_DATA =
            Pattern.compile("\\d\\s*[,;]\\s*-?\\d|^[(\\[]?-?\\d{1,3}\\s*[,;]|^\\S*[,;]\\s*-?\\d{1,3}[)\\]]?$");

    private static final Pattern BETWEEN_TILES = Pattern.compile("(?<=[)\\]])\\s*+,\\s*+(?=[(\\[])");

    private TileListReader() {}

    /**
     * Hands over the tiles one at a time, since a program that never stopped prints millions, and returns their number.
     * Blank lines are passed over, and so is a title or header above the first tile.
     */
    public static int read(Path file, Consumer<Tile> tiles) {
        int count = 0;
        int number = 0;
        for (String raw : (Iterable<String>) TextFiles.read(file).lines()::iterator) {
            number++;
            for (String entry :
                    (Iterable<String>) entries(raw.replace('\u00A0', ' ').strip())::iterator) {
                Matcher tile = LINE.matcher(entry.length() > 80 ? "too long" : entry);
                if (tile.matches()) {
                    tiles.accept(new Tile(Integer.parseInt(tile.group(1)), Integer.parseInt(tile.group(2))));
                    count++;
                } else if (!entry.matches("[,;\\s]*")
                        && (count > 0
                                || LOOKS_LIKE_DATA
                                        .matcher(Names.shortened(entry, 200))
                                        .find())) {
                    throw BadInputException.atLine(
                            file.toString(),
                            number,
                            Names.quote(entry) + " is not a tile; write one to a line, as 6,5 or (6, 5)");
                }
            }
        }
        if (count == 0) {
            throw new BadInputException(file + ": no tiles; write one to a line, as 6,5 or (6, 5)");
        }
        return count;
    }

    /** A line is one entry, unless it is a whole list as Python prints it: {@code [(1, 2), (3, 4)]}. */
    private static Stream<String> entries(String line) {
        boolean list = (line.startsWith("[(") || line.startsWith("[[")) && line.endsWith("]");
        return list ? BETWEEN_TILES.splitAsStream(line.substring(1, line.length() - 1)) : Stream.of(line);
    }
}
