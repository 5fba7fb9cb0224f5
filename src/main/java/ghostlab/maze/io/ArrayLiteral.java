package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.TextTable;
import ghostlab.maze.Grid;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one array as Python, Java, JavaScript, C or JSON writes it. It is only ever parsed, never run. */
final class ArrayLiteral {
    private static final Pattern START = Pattern.compile(
            "(?m)^[ \\t]*+(?:[A-Za-z_][^\\n\"'={(]{0,200}+=\\s*+(?=new\\b|[\\w.]*+[\\[{(]|[\"'](?![\"']))|(?=(?:array)?[\\[{(]|[\"'](?![\"'])))");
    private static final int DEEPEST = 16;

    /** What stands between two brackets: values, grouped by the line that they are on, and inner brackets. */
    private record Brackets(int line, List<TextTable.Row> values, List<Brackets> inner) {
        boolean isEmpty() {
            return values.isEmpty() && inner.isEmpty();
        }

        List<String> all() {
            return values.stream().flatMap(row -> row.cells().stream()).toList();
        }
    }

    private final String source;
    private final StreamTokenizer tokens;
    private final int linesAbove;
    private final Map<String, String> shared = new HashMap<>();
    private final List<List<TextTable.Row>> grids = new ArrayList<>();
    private final Set<String> quoted = new HashSet<>();
    private int brackets;
    private boolean hasFields;
    private boolean hasCodeAfter;

    private ArrayLiteral(String source, String text, int linesAbove) {
        this.source = source;
        this.linesAbove = linesAbove;
        tokens = new StreamTokenizer(new StringReader(text));
        tokens.resetSyntax();
        tokens.whitespaceChars(0, ' ');
        Stream.of("az", "AZ", "09", "__", "-.").forEach(range -> tokens.wordChars(range.charAt(0), range.charAt(1)));
        tokens.quoteChar('"');
        tokens.quoteChar('\'');
        tokens.commentChar('#');
        tokens.slashSlashComments(true);
        tokens.slashStarComments(true);
    }

    static boolean starts(Line line) {
        return START.matcher(line.text()).lookingAt();
    }

    /** The grid in a text that is an array, with at most a few titles or comments above it. */
    static Optional<Cells> read(String source, String text, Legend legend, List<String> notes) {
        Matcher start = START.matcher(text);
        if (!start.find()
                || start.end() == text.length()
                || legend.meaningOf(text.substring(start.end(), start.end() + 1)) != null) {
            return Optional.empty();
        }
        String above = text.substring(0, start.end());
        if (above.lines()
                        .filter(line -> GridLines.isWalled(new Line(0, line), legend) && !line.startsWith("# "))
                        .count()
                > 2) {
            return Optional.empty();
        }
        ArrayLiteral literal = new ArrayLiteral(
                source, text.substring(start.end()), (int) (above + "?").lines().count() - 1);
        try {
            literal.collect(literal.parse(0), true);
        } catch (IOException impossibleForText) {
            throw new UncheckedIOException(impossibleForText);
        }
        return literal.largest(notes);
    }

    private Brackets parse(int depth) throws IOException {
        if (depth > DEEPEST || ++brackets > 16 * Grid.MAX_SIDE) {
            throw NotAMaze.because(source, "its brackets do not make a grid within the limit of 2048x2048");
        }
        Brackets here = new Brackets(line(), new ArrayList<>(), new ArrayList<>());
        boolean afterWord = false;
        for (int token = tokens.nextToken(); token != StreamTokenizer.TT_EOF; token = tokens.nextToken()) {
            hasFields |= token == ':';
            boolean mayIndex = afterWord && token == '[' && depth > 0;
            afterWord = token == StreamTokenizer.TT_WORD;
            if ("[{(".indexOf(token) >= 0) {
                Brackets inner = parse(depth + 1);
                if (mayIndex && inner.inner().isEmpty() && inner.all().size() == 1) {
                    // GHOSTS[0] is one cell.
                    List<String> row =
                            here.values().get(here.values().size() - 1).cells();
                    row.set(row.size() - 1, row.get(row.size() - 1) + inner.all());
                } else {
                    here.inner().add(inner);
                }
            } else if ("]})".indexOf(token) >= 0 && depth > 0) {
                return here;
            } else if (token == StreamTokenizer.TT_WORD || token == '"' || token == '\'') {
                hasCodeAfter |=
                        depth == 0 && afterWord && !here.inner().stream().allMatch(Brackets::isEmpty);
                add(here, token != StreamTokenizer.TT_WORD);
            } else if (token == '*' && depth > 0) {
                throw BadInputException.atLine(
                        source, line(), "an array that is worked out with * cannot be read; print it, and use that");
            }
        }
        if (depth > 0 && !here.inner().isEmpty()) {
            throw BadInputException.atLine(
                    source, here.line(), "a bracket here is never closed, so the array may be cut short");
        }
        return here;
    }

    private int line() {
        return linesAbove + tokens.lineno();
    }

    private void add(Brackets to, boolean inQuotes) {
        if (to.values().isEmpty() || to.values().get(to.values().size() - 1).line() != line()) {
            to.values().add(new TextTable.Row(line(), new ArrayList<>()));
        }
        String value = shared(tokens.sval.replace("\n", ""));
        to.values().get(to.values().size() - 1).cells().add(value);
        if (inQuotes) {
            quoted.add(value);
        }
    }

    /** Finds every grid: rows in brackets, rows as strings, or one long array with a row on each line. */
    private void collect(Brackets array, boolean outermost) {
        List<Brackets> inner =
                array.inner().stream().filter(row -> !row.isEmpty()).toList();
        List<TextTable.Row> rows = array.values().stream()
                .flatMap(row -> row.cells().stream().map(value -> new TextTable.Row(row.line(), List.of(value))))
                .toList();
        if (inner.size() > 1
                && inner.stream().allMatch(row -> row.inner().isEmpty())
                && array.all().stream().noneMatch(quoted::contains)) {
            grids.add(inner.stream()
                    .map(row -> spelt(new TextTable.Row(row.line(), row.all())))
                    .toList());
        } else if (!inner.isEmpty()) {
            inner.forEach(each -> collect(each, false));
        } else if (rows.size() > 1
                && rows.stream().allMatch(this::isString)
                && (array.values().size() == 1 || array.values().size() == rows.size())) {
            grids.add(rows.stream().map(this::spelt).toList());
        } else if (!outermost
                && array.values().size() > 1
                && array.values().get(0).width() > 1) {
            grids.add(array.values());
        }
    }

    private boolean isString(TextTable.Row row) {
        return row.width() == 1 && row.cell(0).length() > 1 && quoted.contains(row.cell(0));
    }

    /** A row that is one string has a cell for each character. */
    private TextTable.Row spelt(TextTable.Row row) {
        if (!isString(row)) {
            return row;
        }
        Stream<String> characters = row.cell(0).codePoints().mapToObj(Character::toString);
        return new TextTable.Row(row.line(), characters.map(this::shared).toList());
    }

    /** One string for all equal cells, since a large maze has millions. */
    private String shared(String cell) {
        return shared.computeIfAbsent(cell, same -> same);
    }

    private Optional<Cells> largest(List<String> notes) {
        ToIntFunction<List<TextTable.Row>> size =
                grid -> grid.stream().mapToInt(TextTable.Row::width).sum();
        grids.sort(Comparator.comparingInt(size).reversed());
        if (grids.isEmpty()) {
            return Optional.empty();
        }
        if (hasCodeAfter) {
            throw NotAMaze.program(source);
        }
        if (grids.size() > 1 && 3 * size.applyAsInt(grids.get(1)) > size.applyAsInt(grids.get(0))) {
            throw NotAMaze.because(source, "it holds more than one grid; copy out the one that you want");
        }
        List<TextTable.Row> grid = grids.get(0);
        Cells cells = new Cells(source);
        int width = grid.get(0).width();
        for (TextTable.Row row : grid) {
            if (row.width() != width) {
                throw BadInputException.atLine(
                        source, row.line(), "this row has " + row.width() + " cells, but the first has " + width);
            }
            cells.add(row.line(), row.cells());
        }
        NotAMaze.refuseList(cells);
        notes.add("the array at line " + grid.get(0).line() + " is read a row at a time from the top"
                + (hasFields ? ", and the fields beside it are ignored" : ""));
        return Optional.of(cells);
    }
}
