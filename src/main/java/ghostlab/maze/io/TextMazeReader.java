package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.TextTable;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Tunnels;
import ghostlab.maze.Wrap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads our own format, and every grid that has no format: text to cells, and then cells to tiles by a legend. */
final class TextMazeReader {
    private final String source;
    private final Legend given;
    private final Legend usual;
    private final Header header;
    private final List<String> notes = new ArrayList<>();

    TextMazeReader(String source, Legend given) {
        this.source = source;
        this.given = given;
        usual = MazeFormat.GHOSTLAB.alphabet.overriddenBy(given);
        header = new Header(source);
    }

    MazeFile readPicture(String name, Path file) {
        return toMaze(name, PictureReader.read(file, notes));
    }

    /** An array has no limit on its lines, since JSON is often written with a number to a line. */
    Optional<MazeFile> readArray(String name, String text) {
        return ArrayLiteral.read(source, text, usual, notes).map(cells -> {
            List<Line> above = Line.split(
                    source, text.lines().limit(cells.rows.get(0).number()).collect(Collectors.joining("\n")));
            NotAMaze.refuseProgram(source, above);
            readHeader(
                    above.stream().takeWhile(line -> !ArrayLiteral.starts(line)).toList());
            return toMaze(name, cells);
        });
    }

    MazeFile read(String name, List<Line> lines) {
        List<Line> body = readHeader(lines.get(0).text().startsWith("format:") ? lines : GridLines.unquoted(lines));
        if (Line.trim(body).isEmpty()) {
            throw new BadInputException(source + ": there is no grid below the header");
        }
        Tile size = header.size();
        if (size != null) {
            return toMaze(name, new Cells(source, rowsOfSize(Line.trim(body), size), size.x()));
        }
        NotAMaze.refuseProgram(source, body);
        TextTable.Separator separator =
                TextTable.separatorOf(body.stream().map(Line::text).collect(Collectors.joining("\n")));
        if (separator != TextTable.Separator.SPACES
                && given.meaningOf(String.valueOf(separator.symbol)) == null
                && !isDrawn(body, separator)) {
            return toMaze(name, CellTable.read(source, body, separator, usual, notes));
        }
        List<String> skipped = new ArrayList<>();
        List<Line> rows = GridLines.rows(body, usual, skipped);
        Optional<Cells> spaced = header.has("format") ? Optional.empty() : CharacterGrid.spaced(source, rows, skipped);
        if (spaced.isEmpty() && CellTable.isOfNumbers(body) && given.meaningOf(" ") == null) {
            return toMaze(name, CellTable.read(source, body, TextTable.Separator.SPACES, usual, notes));
        }
        notes.addAll(skipped);
        return spaced.isPresent() ? toMaze(name, spaced.get()) : readCharacters(name, rows);
    }

    /** Whether there is a run of walls with no separator in it, so that the separators are tiles or belong to notes. */
    private boolean isDrawn(List<Line> body, TextTable.Separator separator) {
        return body.stream()
                .map(Line::text)
                .filter(text -> text.length() > 2 && text.strip().indexOf(separator.symbol) < 0)
                .anyMatch(text -> text.chars().distinct().allMatch(cell -> usual.meaningOf(cell) == Meaning.WALL));
    }

    private MazeFile readCharacters(String name, List<Line> rows) {
        Cells cells = new Cells(source, rows, CharacterGrid.longest(rows));
        Alphabet alphabet = Alphabet.of(cells, given, notes);
        CharacterGrid.keepTrailingFloor(cells, alphabet.legend(), alphabet.format == MazeFormat.CS50, notes);
        Legend walls = alphabet.format == MazeFormat.CS50 ? Legend.EMPTY : alphabet.legend();
        try {
            MazeFile file = toMaze(name, cells, alphabet.format, alphabet.legend());
            CharacterGrid.requireEven(cells, walls);
            return file;
        } catch (UnknownCellsException unknown) {
            // A legend would be no help with rows that are uneven.
            CharacterGrid.requireEven(cells, walls);
            throw unknown;
        }
    }

    /** Returns what is left: any titles, then the grid. */
    private List<Line> readHeader(List<Line> lines) {
        List<Line> body = new ArrayList<>();
        boolean inGrid = false;
        for (Line line : lines) {
            if (inGrid || !header.accept(line)) {
                inGrid = inGrid || GridLines.isWalled(line, usual);
                body.add(line);
            }
        }
        return body;
    }

    private List<Line> rowsOfSize(List<Line> body, Tile size) {
        int first = 0;
        int end = body.size();
        while (end > size.y() && (body.get(end - 1).isBlank() || GridLines.readsAsWords(body.get(end - 1), usual))) {
            end--;
        }
        while (end - first > size.y() && !GridLines.isWalled(body.get(first), usual)) {
            first++;
        }
        GridLines.noteSkipped(body.subList(0, first), body.subList(end, body.size()), notes);
        List<Line> rows = body.subList(first, end);
        if (rows.size() != size.y()) {
            throw header.refuse("size", "the size says " + size.y() + " rows but the grid has " + rows.size());
        }
        for (Line row : rows) {
            if (row.length() > size.x()) {
                throw row.refuse(source, "this row runs to column " + row.length() + " but the size says " + size.x());
            }
        }
        return rows;
    }

    private MazeFile toMaze(String name, Cells cells) {
        // With a size or a format line the file is ours, and nothing about its alphabet is in doubt.
        if (header.has("size") && (header.has("format") || !cells.counts().containsKey("S"))) {
            Legend ours = MazeFormat.GHOSTLAB.alphabet.with("123456789", Meaning.MUD);
            return toMaze(name, cells, MazeFormat.GHOSTLAB, ours.overriddenBy(given));
        }
        Alphabet alphabet = Alphabet.of(cells, given, notes);
        return toMaze(name, cells, alphabet.format, alphabet.legend());
    }

    private MazeFile toMaze(String name, Cells cells, MazeFormat format, Legend legend) {
        Drawing drawing = new Drawing(cells, legend);
        Grid grid = drawing.grid(Wrap.NONE);
        Marks marks = header.marks(grid, drawing);
        boolean forSearching = !drawing.all(Meaning.START).isEmpty();
        if (forSearching && marks.ghosts() == null) {
            marks = marks.withStarts(marks.player(), List.of(), marks.goal());
        }
        Maze maze = new Maze(header.text("name", name), header.text("teaches", ""), grid, marks);
        Wrap wrap = header.read("wrap", Wrap::parse);
        if (wrap != null || format == MazeFormat.CS50) {
            return new MazeFile(maze.with(Objects.requireNonNullElse(wrap, Wrap.NONE)), format, notes);
        }
        Tunnels tunnels = Tunnels.of(maze, forSearching);
        return new MazeFile(maze.with(tunnels.assumed()), format, notes, tunnels.note());
    }
}
