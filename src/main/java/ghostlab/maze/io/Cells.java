package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A maze's cells, before anyone knows what they mean. A row is a line with a character for each cell, so that the
 * largest maze stays small. A longer code, such as -2, is given a character of Unicode's private use area.
 */
final class Cells {
    private static final char FIRST_CODE = '\uE000';
    private static final int MOST_CODES = 1000;
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?\\d{1,9}(\\.\\d{0,20}|(?=[eE][-+]))([eE][-+]?\\d{1,2})?");

    final String source;
    final List<Line> rows = new ArrayList<>();

    /** Rows that are shorter are padded with spaces, and longer ones are cut. */
    int width;

    private final List<String> codes = new ArrayList<>();
    private final Map<String, Character> characters = new HashMap<>();

    Cells(String source) {
        this.source = source;
    }

    Cells(String source, List<Line> rows, int width) {
        this(source);
        this.rows.addAll(rows);
        this.width = width;
    }

    /** Adds a row of codes. An empty one is a space. */
    void add(int line, List<String> row) {
        width = Math.max(width, row.size());
        requireSize(width, rows.size() + 1);
        StringBuilder text = new StringBuilder();
        row.forEach(code ->
                text.append(characters.computeIfAbsent(code, this::characterFor).charValue()));
        rows.add(new Line(line, text.toString()));
    }

    private char characterFor(String written) {
        // Data frames write 1 as 1.0.
        String code = DECIMAL.matcher(written).matches()
                ? new BigDecimal(written).stripTrailingZeros().toPlainString()
                : written;
        if (code.isEmpty() || (code.length() == 1 && code.charAt(0) < FIRST_CODE)) {
            return code.isEmpty() ? ' ' : code.charAt(0);
        }
        if (codes.size() == MOST_CODES) {
            throw NotAMaze.because(source, "it has more than " + MOST_CODES + " different cells");
        }
        if (!codes.contains(code)) {
            codes.add(code);
        }
        return (char) (FIRST_CODE + codes.indexOf(code));
    }

    void requireSize(int columns, int lines) {
        BadInputException.naming(source, () -> {
            Grid.requireSize(Math.max(1, columns), lines);
            return this;
        });
    }

    char at(int x, int y) {
        String row = rows.get(y).text();
        return x < row.length() ? row.charAt(x) : ' ';
    }

    /** A cell as the file and a legend write it. */
    String code(char cell) {
        int index = cell - FIRST_CODE;
        return index >= 0 && index < codes.size() ? codes.get(index) : String.valueOf(cell);
    }

    /** How often each code occurs, in the order in which they first do. */
    Map<String, Integer> counts() {
        requireSize(width, rows.size());
        int[] counts = new int[Character.MAX_VALUE + 1];
        StringBuilder order = new StringBuilder();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < width; x++) {
                if (counts[at(x, y)]++ == 0) {
                    order.append(at(x, y));
                }
            }
        }
        Map<String, Integer> byCode = new LinkedHashMap<>();
        order.chars().forEach(cell -> byCode.put(code((char) cell), counts[cell]));
        return byCode;
    }

    /** The cells round the edge. */
    Stream<String> border() {
        int height = rows.size();
        return Stream.concat(
                        IntStream.range(0, width).boxed().flatMap(x -> Stream.of(at(x, 0), at(x, height - 1))),
                        IntStream.range(1, height - 1).boxed().flatMap(y -> Stream.of(at(0, y), at(width - 1, y))))
                .map(this::code);
    }

    String where(Tile tile) {
        return source + ", line " + rows.get(tile.y()).number() + ", column " + (tile.x() + 1);
    }
}
