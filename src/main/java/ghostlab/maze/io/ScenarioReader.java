package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads Moving AI scenario files: a query a row. */
public final class ScenarioReader {
    public static final int MAX_QUERIES = 250_000;

    private static final Pattern GAP = Pattern.compile("[\\s\u00A0]+");
    private static final Pattern NUMBER = Pattern.compile("[\\d.]+");
    /** Map names may hold spaces, so a row is read from its end: size, start, goal and length. */
    private static final int NUMBERS = 7;

    /** A line with this many numbers is a row, even a damaged one, and is never passed over as a title. */
    private static final int LEAST_NUMBERS_IN_A_ROW = 4;

    private static final String FIELDS = "bucket, map, width, height, start x, start y, goal x, goal y, length";

    private static final int MOST_LINES_NAMED = 10;

    private ScenarioReader() {}

    /** A query whose start or goal is blocked is skipped, with a note: published files have some. */
    public static List<Scenario> read(Path file, Grid grid, Consumer<String> notes) {
        List<Integer> blocked = new ArrayList<>();
        List<Scenario> scenarios = new ArrayList<>();
        int number = 0;
        for (String line : (Iterable<String>) TextFiles.read(file).lines()::iterator) {
            number++;
            if (isRow(line, scenarios.isEmpty() && blocked.isEmpty())) {
                if (scenarios.size() + blocked.size() == MAX_QUERIES) {
                    throw BadInputException.atLine(
                            file.toString(), number, "past the limit of " + MAX_QUERIES + " queries");
                }
                Scenario scenario =
                        BadInputException.naming(file + ", line " + number, () -> parse(fields(line), grid));
                if (grid.cell(scenario.from()).isOpen()
                        && grid.cell(scenario.to()).isOpen()) {
                    scenarios.add(scenario);
                } else {
                    blocked.add(number);
                }
            }
        }
        if (scenarios.isEmpty() && !blocked.isEmpty()) {
            throw BadInputException.atLine(
                    file.toString(), blocked.get(0), "the start or the goal is a wall, here and in every other row");
        }
        if (!blocked.isEmpty()) {
            notes.accept(skipped(blocked));
        }
        if (scenarios.isEmpty()) {
            throw new BadInputException(
                    file + ": no queries; each row needs these, with tabs or spaces between them: " + FIELDS);
        }
        return scenarios;
    }

    private static String skipped(List<Integer> lines) {
        String first =
                lines.stream().limit(MOST_LINES_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        return lines.size() == 1
                ? "line " + first + " is skipped, since its start or goal is a wall"
                : lines.size() + " queries are skipped, since their start or goal is a wall: line " + first
                        + (lines.size() > MOST_LINES_NAMED ? " and more" : "");
    }

    /** The map that a scenario file belongs to. Stored folders are often stale, so it is looked for beside the file. */
    public static Path mapOf(Path file) {
        String stem = file.getFileName().toString().replaceFirst("(?i)\\.scen$", "");
        Stream<String> named = TextFiles.read(file)
                .lines()
                .filter(line -> isRow(line, true))
                .limit(1)
                .map(ScenarioReader::fields)
                .filter(fields -> fields.size() >= NUMBERS + 2)
                .map(fields -> String.join(" ", fields.subList(1, fields.size() - NUMBERS))
                        .replaceFirst(".*[/\\\\]", ""));
        return Stream.concat(Stream.of(stem, stem + ".map"), named)
                .map(name -> file.resolveSibling(TextFiles.path(name)))
                .filter(map -> !map.equals(file) && Files.isRegularFile(map))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": its map is not in the same folder"));
    }

    /** Above the first row there may be a version line, a title or column names. */
    private static boolean isRow(String line, boolean aboveFirstRow) {
        return aboveFirstRow
                ? fields(line).stream().filter(NUMBER.asMatchPredicate()).count() >= LEAST_NUMBERS_IN_A_ROW
                : !fields(line).isEmpty();
    }

    private static List<String> fields(String line) {
        return GAP.splitAsStream(line).filter(field -> !field.isEmpty()).toList();
    }

    private static Scenario parse(List<String> fields, Grid grid) {
        if (fields.size() < NUMBERS + 2) {
            throw new BadInputException("a row needs nine fields, with tabs or spaces between them: " + FIELDS);
        }
        List<String> numbers = fields.subList(fields.size() - NUMBERS, fields.size());
        int[] whole = numbers.stream().limit(6).mapToInt(Names::parseWhole).toArray();
        if (whole[0] != grid.width() || whole[1] != grid.height()) {
            throw new BadInputException("this query is for a " + whole[0] + "x" + whole[1] + " map, but the maze is "
                    + grid.width() + "x" + grid.height());
        }
        Tile from = grid.requireInside(new Tile(whole[2], whole[3]), "the start");
        Tile to = grid.requireInside(new Tile(whole[4], whole[5]), "the goal");
        try {
            return new Scenario(from, to, Double.parseDouble(numbers.get(6).replace(',', '.')));
        } catch (NumberFormatException notANumber) {
            throw new BadInputException("the length " + Names.quote(numbers.get(6)) + " is not a number", notANumber);
        }
    }
}
