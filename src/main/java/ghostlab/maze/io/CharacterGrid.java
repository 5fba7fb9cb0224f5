package ghostlab.maze.io;

import ghostlab.files.TextTable;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads rows with a character for each tile, which may have spaces between them. */
final class CharacterGrid {
    private CharacterGrid() {}

    /** The cells of rows that have one, two or three spaces after each, if these are such rows. */
    static Optional<Cells> spaced(String source, List<Line> rows, List<String> notes) {
        return Stream.of(2, 3, 4)
                .flatMap(stride -> spaced(source, rows, stride, notes).stream())
                .findFirst();
    }

    private static Optional<Cells> spaced(String source, List<Line> rows, int stride, List<String> notes) {
        int indent = rows.stream()
                .filter(row -> !row.isBlank())
                .mapToInt(row -> row.length() - row.text().stripLeading().length())
                .min()
                .orElse(0);
        List<Line> cells = new ArrayList<>();
        for (Line row : rows) {
            StringBuilder text = new StringBuilder();
            for (int x = indent; x < row.length(); x++) {
                if ((x - indent) % stride == 0) {
                    text.append(row.text().charAt(x));
                } else if (row.text().charAt(x) != ' ') {
                    return Optional.empty();
                }
            }
            cells.add(new Line(row.number(), text.toString()));
        }
        if (cells.stream().noneMatch(row -> row.length() > 2 && !row.text().contains(" "))) {
            return Optional.empty();
        }
        notes.add(TextTable.Separator.SPACES.note());
        return Optional.of(
                new Cells(source, cells.stream().filter(row -> !row.isBlank()).toList(), longest(cells)));
    }

    static int longest(List<Line> rows) {
        return rows.stream().mapToInt(Line::length).max().orElse(0);
    }

    /**
     * Columns of trailing spaces are floor in a grid that has no wall down its right side. Elsewhere an editor left them.
     *
     * @param always whether one gap in that side is enough, as it is for CS50's own program
     */
    static void keepTrailingFloor(Cells cells, Legend legend, boolean always, List<String> notes) {
        IntSummaryStatistics full =
                cells.rows.stream().mapToInt(Line::fullLength).summaryStatistics();
        int height = cells.rows.size();
        long walls = IntStream.range(0, height)
                .filter(y -> legend.meaningOf(cells.code(cells.at(cells.width - 1, y))) == Meaning.WALL)
                .count();
        boolean open = always
                ? walls < height
                : full.getMin() == full.getMax()
                        && 2 * walls <= height
                        && cells.rows.stream().anyMatch(row -> row.text().contains(" "));
        if (full.getMax() > cells.width && open) {
            notes.add("the spaces at the ends of the rows are taken as tiles, which makes the maze " + full.getMax()
                    + " wide");
            cells.width = full.getMax();
        }
    }

    /** Refuses a row that would shift the others: a blank one, or one that sticks out of a walled border. */
    static void requireEven(Cells cells, Legend legend) {
        Map<Integer, Long> walledRows = cells.rows.stream()
                .filter(row -> !row.isBlank()
                        && legend.meaningOf(cells.code(row.text().charAt(row.length() - 1))) == Meaning.WALL)
                .collect(Collectors.groupingBy(Line::length, Collectors.counting()));
        int border = walledRows.entrySet().stream()
                .filter(rows -> 2 * rows.getValue() > cells.rows.size())
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        boolean rectangular = cells.rows.stream().allMatch(row -> row.fullLength() == cells.width);
        for (Line row : rectangular ? List.<Line>of() : cells.rows) {
            if (row.isBlank() && legend.meaningOf(" ") != Meaning.WALL) {
                throw row.refuse(
                        cells.source,
                        "a blank line inside the grid. A file holds one maze, and a row of bare floor needs its spaces");
            }
            if (row.length() > border) {
                throw row.refuse(
                        cells.source,
                        "this row runs to column " + row.length() + ", past the border at column " + border);
            }
        }
    }
}
