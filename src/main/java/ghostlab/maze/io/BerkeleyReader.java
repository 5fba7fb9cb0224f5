package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Json;
import ghostlab.files.Names;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the layouts of Berkeley's CS188 projects as their own loader does, and the boards of Pacai, which grew from them. */
final class BerkeleyReader {
    private BerkeleyReader() {}

    static MazeFile read(String source, String name, List<Line> lines, Legend extra) {
        Legend legend = MazeFormat.BERKELEY.alphabet.overriddenBy(extra);
        List<String> notes = new ArrayList<>();
        Cells cells = cells(source, lines, legend, notes);
        String strangers = cells.counts().keySet().stream()
                .filter(code -> legend.meaningOf(code) == null && !code.equals("\t"))
                .sorted()
                .collect(Collectors.joining());
        if (!strangers.isEmpty()) {
            notes.add(Names.quote(strangers) + " is taken as floor, as Berkeley's loader takes it");
        }
        Drawing drawing = new Drawing(cells, legend.with(strangers, Meaning.FLOOR));
        return new MazeFile(maze(name, cells, drawing, drawing.goal()), MazeFormat.BERKELEY, notes);
    }

    /** The place of the line of dashes that ends a Pacai board's JSON header, or -1. */
    static int endOfPacaiHeader(List<Line> lines) {
        return !lines.get(0).text().strip().startsWith("{")
                ? -1
                : IntStream.range(1, lines.size())
                        .filter(at -> lines.get(at).text().matches("\\s*-{3,}"))
                        .findFirst()
                        .orElse(-1);
    }

    static MazeFile readPacai(String source, String name, List<Line> lines, Legend extra) {
        int end = endOfPacaiHeader(lines);
        String header = lines.stream().limit(Math.max(0, end)).map(Line::text).collect(Collectors.joining("\n"));
        if (header.contains("gridworld")) {
            throw NotAMaze.because(source, "it is a Pacai grid world, which has rewards and no path to find");
        }
        Legend legend = MazeFormat.PACAI.alphabet.overriddenBy(extra);
        List<String> notes = new ArrayList<>();
        Cells cells = cells(source, lines.subList(end + 1, lines.size()), legend, notes);
        Drawing drawing = new Drawing(cells, legend);
        Maze maze = maze(name, cells, drawing, drawing.goal());
        Optional<Integer> row = Json.wholeNumberAt(source, header, "/search_target/row");
        Optional<Integer> column = Json.wholeNumberAt(source, header, "/search_target/col");
        if (row.isPresent() && column.isPresent() && drawing.goal() == null) {
            Tile goal = new Tile(column.get(), row.get());
            BadInputException.naming(source, () -> maze.grid().requireOpen(goal, "the search target"));
            return new MazeFile(maze(name, cells, drawing, goal), MazeFormat.PACAI, notes);
        }
        return new MazeFile(maze, MazeFormat.PACAI, notes);
    }

    private static Cells cells(String source, List<Line> lines, Legend legend, List<String> notes) {
        List<Line> stripped = lines.stream()
                .map(line -> new Line(line.number(), line.text().strip()))
                .toList();
        List<Line> rows = GridLines.rows(stripped, legend, notes);
        if (rows.stream().noneMatch(row -> GridLines.isWalled(row, legend))) {
            throw new BadInputException(
                    source + ": no wall (%) was found. If another character is the wall, name it with --legend");
        }
        int width = rows.get(0).length();
        for (Line row : rows) {
            if (row.length() < width) {
                throw row.refuse(
                        source, "this row ends at column " + row.length() + " but the first runs to column " + width);
            }
            if (row.length() > width) {
                notes.add("line " + row.number() + " is cut at column " + width + ", as Berkeley's loader cuts it");
            }
        }
        return new Cells(source, rows, width);
    }

    private static Maze maze(String name, Cells cells, Drawing drawing, @Nullable Tile goal) {
        Comparator<Tile> leftThenLow = Comparator.comparingInt(Tile::x).thenComparingInt(tile -> -tile.y());
        List<Tile> ghosts = drawing.all(Meaning.GHOST).stream()
                .sorted(Comparator.<Tile>comparingInt(tile ->
                                Math.max(1, Character.digit(cells.at(tile.x(), tile.y()), 10)))
                        .thenComparing(leftThenLow))
                .toList();
        Tile player = drawing.all(Meaning.PLAYER, Meaning.START).stream()
                .min(leftThenLow)
                .orElse(null);
        return new Maze(name, "", drawing.grid(Wrap.NONE), Marks.NONE.withStarts(player, ghosts, goal));
    }
}
