package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.OutputKind;
import ghostlab.files.TextFiles;
import ghostlab.maze.Maze;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Opens a maze in any format that we know, from a file, from text or from the jar. */
public final class MazeReader {
    private static final Pattern PACAI = Pattern.compile("\\}\\s*-{3,}\\s*%");

    private MazeReader() {}

    /** Opens a path, or failing that a bundled maze of that name. */
    public static MazeFile open(String pathOrName, Legend legend) {
        Path file = TextFiles.path(pathOrName);
        if (!Files.isRegularFile(file)) {
            String name = pathOrName.toLowerCase(Locale.ROOT);
            if (bundledNames().contains(name)) {
                return bundledFile(name, legend);
            }
            if (!Files.exists(file) && pathOrName.matches("[\\w-]+")) {
                throw new BadInputException(pathOrName + ": no such file or bundled maze; the bundled ones are "
                        + String.join(", ", bundledNames()));
            }
        }
        if (OutputKind.PNG.isKindOf(file)) {
            return new TextMazeReader(pathOrName, legend).readPicture(TextFiles.stem(pathOrName), file);
        }
        if (OutputKind.REPLAY.isKindOf(file)) {
            throw new BadInputException(pathOrName + ": this is a replay, not a maze");
        }
        return parse(pathOrName, TextFiles.read(file), legend);
    }

    public static List<String> bundledNames() {
        return Bundled.read("bundled-mazes.txt").lines().toList();
    }

    public static Maze bundled(String name) {
        return bundledFile(name, Legend.EMPTY).maze();
    }

    public static MazeFile bundledFile(String name, Legend legend) {
        return parse(name + ".txt", Bundled.read("mazes/" + name + ".txt"), legend);
    }

    /** Reads a maze in our own alphabet. */
    public static Maze parse(String text) {
        return parse("maze", text, Legend.EMPTY).maze();
    }

    /** Reads a maze. {@code source} is its file's name, for messages and as a hint of the format. */
    public static MazeFile parse(String source, String text, Legend legend) {
        if (text.replace('\u00A0', ' ').isBlank()) {
            throw new BadInputException(source + ": the file is empty");
        }
        String name = TextFiles.stem(source);
        Stream<String> top = text.stripLeading().lines().limit(8);
        if (top.anyMatch(line -> line.toLowerCase(Locale.ROOT).startsWith("format:"))) {
            return new TextMazeReader(source, legend).read(name, Line.split(source, text));
        }
        NotAMaze.refuseTiled(source, text);
        String plain = PACAI.matcher(text).find() ? "" : TextFiles.withPlainLineEnds(text.replace('\u00A0', ' '));
        return new TextMazeReader(source, legend)
                .readArray(name, plain)
                .orElseGet(() -> parseLines(source, name, Line.split(source, text), legend));
    }

    private static MazeFile parseLines(String source, String name, List<Line> all, Legend legend) {
        List<Line> lines = Line.trim(all);
        String lowerCase = source.toLowerCase(Locale.ROOT);
        if (lines.stream().limit(8).anyMatch(MovingAiReader::opensMap)
                || (lowerCase.endsWith(".map") && MovingAiReader.hasRow(lines, legend))) {
            return MovingAiReader.read(source, name, lines, legend);
        }
        if (BerkeleyReader.endOfPacaiHeader(lines) >= 0
                || (lowerCase.endsWith(".board") && isWalledByPerCent(lines, "0-9"))) {
            return BerkeleyReader.readPacai(source, name, lines, legend);
        }
        if (lowerCase.endsWith(".lay") || (legend.meaningOf("%") == null && isWalledByPerCent(lines, "1-4"))) {
            return BerkeleyReader.read(source, name, lines, legend);
        }
        return new TextMazeReader(source, legend).read(name, all);
    }

    /** A layout saved as {@code .txt}: walled in by per cent signs, with nothing outside Berkeley's alphabet. */
    private static boolean isWalledByPerCent(List<Line> lines, String digits) {
        if (lines.stream().noneMatch(line -> line.text().matches(" *%+"))) {
            return false;
        }
        List<Line> rows = GridLines.rows(lines, MazeFormat.BERKELEY.alphabet, new ArrayList<>());
        return rows.get(0).text().matches(" *%+")
                && rows.stream().allMatch(row -> row.text().matches("[% .oPG" + digits + "]*"));
    }
}
