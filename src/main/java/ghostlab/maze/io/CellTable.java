package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.TextTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table with a cell for each tile, as a spreadsheet or a program saves it. */
final class CellTable {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,4}(\\.\\d*([eE][-+]?\\d+)?)?");
    private static final Pattern SPACES = Pattern.compile(" +");

    private final String source;
    private final Legend legend;
    private final List<TextTable.Row> rows = new ArrayList<>();

    /** How often each cell occurs. */
    private final Map<String, Integer> counts = new HashMap<>();

    private CellTable(String source, Legend legend) {
        this.source = source;
        this.legend = legend;
    }

    /** Whether most lines are numbers with spaces between them, and none is a row of tiles run together. */
    static boolean isOfNumbers(List<Line> lines) {
        List<Line> sample =
                lines.stream().filter(line -> !line.isBlank()).limit(50).toList();
        long tabular = sample.stream().filter(CellTable::isMostlyNumbers).count();
        return 2 * tabular > sample.size()
                && sample.stream().noneMatch(line -> line.text().matches(" *[\\d ]*\\d{5}[\\d ]*|.*##.*"));
    }

    private static boolean isMostlyNumbers(Line line) {
        String[] cells = SPACES.split(line.text().strip());
        long numbers = Stream.of(cells).filter(NUMBER.asMatchPredicate()).count();
        return cells.length > 1 && 3 * numbers >= 2L * cells.length;
    }

    static Cells read(
            String source, List<Line> lines, TextTable.Separator separator, Legend legend, List<String> notes) {
        CellTable table = new CellTable(source, legend);
        Map<String, String> shared = new HashMap<>();
        for (Line line : lines) {
            TextTable.read(source + ", line " + line.number(), line.text(), separator, row -> {
                List<String> cells = row.cells().stream()
                        .map(cell -> shared.computeIfAbsent(cell, same -> same))
                        .toList();
                cells.forEach(cell -> table.counts.merge(cell, 1, Integer::sum));
                table.rows.add(new TextTable.Row(line.number(), cells));
            });
        }
        notes.add(separator.note());
        table.rows.stream().limit(1).forEach(row -> NotAMaze.refuseList(source, row.cells()));
        List<TextTable.Row> grid = table.withoutTitles();
        if (grid.isEmpty()) {
            throw NotAMaze.because(source, "its lines do not make a grid");
        }
        int first = grid.get(0).line();
        int last = grid.get(grid.size() - 1).line();
        GridLines.noteSkipped(
                withCells(lines, number -> number < first), withCells(lines, number -> number > last), notes);
        return table.cells(grid, notes);
    }

    private static List<Line> withCells(List<Line> lines, IntPredicate numbers) {
        return lines.stream()
                .filter(line -> numbers.test(line.number()) && !line.text().matches("[\\s,;]*"))
                .toList();
    }

    private List<TextTable.Row> withoutTitles() {
        int width =
                GridLines.commonest(rows.stream().filter(row -> !row.isEmpty()), TextTable.Row::filledWidth, row -> 1);
        boolean blankFloor = rows.stream()
                .filter(row -> !row.isEmpty() && row.filledWidth() == width)
                .anyMatch(row -> row.cells().subList(firstFilled(row), width).contains(""));
        return Line.trim(rows, row -> isTitle(row, width, blankFloor)).stream()
                .filter(row -> !row.isEmpty() || (blankFloor && row.width() > 1))
                .toList();
    }

    /** A title, a size, or the names or numbers of the columns. */
    private boolean isTitle(TextTable.Row row, int width, boolean blankFloor) {
        List<String> filled =
                row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
        long strange = filled.stream()
                .filter(cell -> cell.length() > 1
                        && !NUMBER.matcher(cell).matches()
                        && counts.getOrDefault(cell, 0) < 3
                        && legend.meaningOf(cell) == null)
                .count();
        boolean numbersColumns = filled.size() > 3
                && IntStream.range(0, filled.size())
                        .allMatch(at -> filled.get(at).equals(Integer.toString(at)));
        boolean few = filled.size() < width
                && filled.size() <= Math.max(2, width / 2)
                && (!blankFloor || row.width() < width);
        return 2 * strange >= filled.size() || numbersColumns || few;
    }

    private static int firstFilled(TextTable.Row row) {
        return (int) row.cells().stream().takeWhile(String::isEmpty).count();
    }

    private Cells cells(List<TextTable.Row> grid, List<String> notes) {
        int margin = grid.stream().mapToInt(CellTable::firstFilled).min().orElse(0);
        boolean numbered = grid.size() > 3
                && IntStream.range(0, grid.size())
                        .allMatch(y -> grid.get(y).cell(0).equals(Integer.toString(y)));
        int first = numbered ? 1 : margin;
        int width = grid.stream().mapToInt(TextTable.Row::filledWidth).max().orElse(0);
        if (first > 0) {
            notes.add("the grid is taken to begin in column " + (first + 1));
        }
        Cells cells = new Cells(source);
        for (TextTable.Row row : grid) {
            if (row.width() < width && !(row.isEmpty() || counts.containsKey(""))) {
                TextTable.Row longest = grid.stream()
                        .filter(other -> other.filledWidth() == width)
                        .findFirst()
                        .orElseThrow();
                throw BadInputException.atLine(
                        source,
                        row.line(),
                        "this row has " + row.width() + " cells, but line " + longest.line() + " has " + width);
            }
            cells.add(
                    row.line(),
                    IntStream.range(first, width).mapToObj(row::cell).toList());
        }
        NotAMaze.refuseList(cells);
        if (legend.meaningOf(" ") == Meaning.FLOOR && cells.counts().containsKey(" ")) {
            notes.add("empty cells are taken as floor");
        }
        return cells;
    }
}
