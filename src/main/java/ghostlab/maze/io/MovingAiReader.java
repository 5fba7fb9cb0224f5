package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Wrap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the maps of the Moving AI pathfinding benchmarks. */
final class MovingAiReader {
    private static final Pattern SIDE = Pattern.compile("\\s*(height|width)\\s+(\\d{1,18})", Pattern.CASE_INSENSITIVE);

    private MovingAiReader() {}

    static boolean opensMap(Line line) {
        return line.text().strip().toLowerCase(Locale.ROOT).matches("type\\s+octile");
    }

    /** Other programs call their files maps too, so with no header the alphabet decides. */
    static boolean hasRow(List<Line> lines, Legend extra) {
        Legend legend = MazeFormat.MOVING_AI.alphabet.overriddenBy(extra);
        return lines.stream().anyMatch(line -> SIDE.matcher(line.text()).matches())
                || (lines.stream().anyMatch(line -> line.text().matches(".*[.@T].*"))
                        && lines.stream()
                                .filter(line -> !GridLines.readsAsWords(line, legend)
                                        && !line.text().matches("[\\d\\sx,]{0,12}"))
                                .flatMapToInt(line -> line.text().chars().distinct())
                                .allMatch(cell -> legend.meaningOf(cell) != null));
    }

    static MazeFile read(String source, String name, List<Line> lines, Legend extra) {
        Legend legend = MazeFormat.MOVING_AI.alphabet.overriddenBy(extra);
        List<String> notes = new ArrayList<>();
        Map<String, Long> sides = new HashMap<>();
        List<Line> titles = new ArrayList<>();
        int first = 0;
        for (; first < lines.size() && isBesideGrid(lines.get(first), legend); first++) {
            Line line = lines.get(first);
            Matcher side = SIDE.matcher(line.text());
            if (side.matches()) {
                sides.put(side.group(1).toLowerCase(Locale.ROOT), Long.parseLong(side.group(2)));
            } else if (!opensMap(line)
                    && !line.text().isEmpty()
                    && !line.text().strip().equalsIgnoreCase("map")) {
                titles.add(line);
            }
        }
        int end = lines.size();
        while (end > first && isBesideGrid(lines.get(end - 1), legend)) {
            end--;
        }
        GridLines.noteSkipped(titles, lines.subList(end, lines.size()), notes);
        List<Line> rows = lines.subList(first, end);
        Cells cells = cells(source, rows, sides);
        if (extra.meaningOf("W") == null
                && rows.stream().anyMatch(row -> row.text().contains("W"))) {
            notes.add("water (W) is taken as wall, since it cannot be entered from land");
        }
        Drawing drawing = new Drawing(cells, legend);
        Marks marks = Marks.NONE.withStarts(drawing.start(), drawing.all(Meaning.GHOST), drawing.goal());
        return new MazeFile(new Maze(name, "", drawing.grid(Wrap.NONE), marks), MazeFormat.MOVING_AI, notes);
    }

    private static Cells cells(String source, List<Line> rows, Map<String, Long> sides) {
        long width =
                sides.getOrDefault("width", rows.isEmpty() ? 0L : rows.get(0).length());
        long height = sides.getOrDefault("height", (long) rows.size());
        BadInputException.naming(source, () -> {
            Grid.requireSize(width, height);
            return width;
        });
        for (Line row : rows) {
            if (row.length() != width) {
                throw row.refuse(
                        source, "this row ends at column " + row.length() + " but the map is " + width + " wide");
            }
        }
        if (rows.size() != height) {
            throw new BadInputException(
                    source + ": the header says " + height + " rows but the map has " + rows.size());
        }
        return new Cells(source, rows, (int) width);
    }

    private static boolean isBesideGrid(Line line, Legend legend) {
        return line.text().chars().noneMatch(character -> legend.meaningOf(character) != null)
                || GridLines.readsAsWords(line, legend);
    }
}
