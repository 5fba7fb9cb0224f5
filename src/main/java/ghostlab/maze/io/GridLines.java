package ghostlab.maze.io;

import ghostlab.files.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the rows of a grid of characters from the titles above it and the notes below. */
final class GridLines {
    private static final Pattern WORD = Pattern.compile("\\p{Lu}\\p{Ll}{2}|\\p{Ll}{3}|\\p{Lu}{4}");
    private static final Pattern NUMBERS = Pattern.compile("\\s*+\\d++(?:[\\s,xX\u00D7]++\\d++){0,5}");
    private static final Pattern OPENS_STRING =
            Pattern.compile("(?:[A-Za-z_][\\w .:]{0,80}=\\s*)?r?(\"\"\"|'''|`(?!`))\\\\?(.*)");
    private static final Pattern RULE = Pattern.compile("[-=_~\u00AF\u203E\u2500-\u257F]");
    private static final Pattern CORNERS =
            Pattern.compile("\\s*+[+*/\\\\\u250C-\u254B\u2552-\u2570].*[+*/\\\\\u250C-\u254B\u2552-\u2570]");
    private static final Pattern BARS = Pattern.compile("\\s*+[|\u2502\u2503\u2551].*|.*[|\u2502\u2503\u2551]");
    private static final int MOST_NOTED = 2;

    private final List<Line> lines;
    private final Legend legend;

    /** The commonest length of a line. */
    private final int width;

    /** For each character, how many lines of that length have it. */
    private final int[] linesWith = new int[Character.MAX_VALUE + 1];

    private final int fullLines;

    private GridLines(List<Line> lines, Legend legend) {
        this.lines = lines;
        this.legend = legend;
        Stream<Line> filled = lines.stream().filter(line -> !line.isBlank());
        width = commonest(filled, Line::length, line -> readsAsWords(line, legend) ? 1 : 4);
        List<Line> full = lines.stream().filter(line -> line.length() == width).toList();
        full.forEach(line -> charactersOf(line).stream().forEach(character -> linesWith[character]++));
        fullLines = full.size();
    }

    /** The width that the rows give the most weight to, and of two such the greater; 0 if there are none. */
    static <T> int commonest(Stream<T> rows, Function<T, Integer> width, ToIntFunction<T> weight) {
        return rows.collect(Collectors.groupingBy(width, Collectors.summingInt(weight))).entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The grid's rows; the lines round them are noted. If nothing looks like a row, every line is one. */
    static List<Line> rows(List<Line> lines, Legend legend, List<String> notes) {
        GridLines grid = new GridLines(lines, legend);
        int[] sure = IntStream.range(0, lines.size())
                .filter(at -> grid.isRow(lines.get(at)))
                .toArray();
        if (sure.length == 0) {
            return Line.trim(lines);
        }
        int first = sure[0];
        int last = sure[sure.length - 1];
        int fullLength = grid.commonFullLength(first, last);
        while (first > 0 && grid.isOpenRow(lines.get(first - 1), fullLength)) {
            first--;
        }
        while (last + 1 < lines.size() && grid.isOpenRow(lines.get(last + 1), fullLength)) {
            last++;
        }
        first -= first > 0 && grid.isFrame(lines.get(first - 1), lines.get(first)) ? 1 : 0;
        last += last + 1 < lines.size() && grid.isFrame(lines.get(last + 1), lines.get(last)) ? 1 : 0;
        noteSkipped(lines.subList(0, first), lines.subList(last + 1, lines.size()), notes);
        return lines.subList(first, last + 1);
    }

    /** The lines without the quotes of a string that runs over them, whose first and last may hold rows too. */
    static List<Line> unquoted(List<Line> lines) {
        List<Line> bare = new ArrayList<>();
        String quote = null;
        for (Line line : lines) {
            Matcher opening = OPENS_STRING.matcher(line.text());
            if (quote == null && opening.matches() && !opening.group(2).contains(opening.group(1))) {
                quote = opening.group(1);
                bare.add(new Line(line.number(), opening.group(2)));
            } else if (quote != null && line.text().contains(quote)) {
                bare.add(new Line(
                        line.number(), line.text().substring(0, line.text().indexOf(quote))));
                bare.addAll(lines.subList(bare.size(), lines.size()));
                return bare;
            } else {
                bare.add(line);
            }
        }
        return lines;
    }

    static void noteSkipped(List<Line> above, List<Line> below, List<String> notes) {
        note(above, "a title", notes);
        note(below, "a note", notes);
    }

    private static void note(List<Line> skipped, String role, List<String> notes) {
        List<Line> filled = skipped.stream().filter(line -> !line.isBlank()).toList();
        if (filled.size() > MOST_NOTED) {
            notes.add("lines " + filled.get(0).number() + " to "
                    + filled.get(filled.size() - 1).number() + " are taken as " + role);
        } else {
            filled.forEach(line ->
                    notes.add("line " + line.number() + ", " + Names.quote(line.text()) + ", is taken as " + role));
        }
    }

    /** A line that has a wall or the grid's width, and is mostly tiles. A typing error in it is then reported. */
    private boolean isRow(Line line) {
        boolean full = line.length() == width;
        BitSet characters = charactersOf(line);
        if (line.isBlank() || !(full || hasWall(characters, legend)) || (!full && readsAsWords(line, legend))) {
            return false;
        }
        if (NUMBERS.matcher(line.text()).matches() && !line.text().strip().matches("\\d+")) {
            return full && characters.stream().allMatch(character -> linesWith[character] > 1 || fullLines == 1);
        }
        if (NUMBERS.matcher(line.text()).matches() && 2 * line.length() <= width) {
            return false;
        }
        String ink = line.text().replace(" ", "");
        return 2 * ink.chars().filter(this::isTile).count() >= ink.length();
    }

    /** The top or bottom of a frame: a rule as wide as the grid, which has corners or meets the bars of the frame's sides. */
    private boolean isFrame(Line line, Line neighbour) {
        return !readsAsWords(line, legend)
                && (line.length() == width || line.length() == width - 1)
                && RULE.matcher(line.text()).find()
                && (CORNERS.matcher(line.text()).matches()
                        || BARS.matcher(neighbour.text()).matches());
    }

    /** A line beside the grid that has only tiles, and may have lost its trailing floor. */
    private boolean isOpenRow(Line line, int fullLength) {
        return line.isBlank()
                ? line.fullLength() == fullLength
                : !NUMBERS.matcher(line.text()).matches()
                        && !readsAsWords(line, legend)
                        && charactersOf(line).stream().allMatch(this::isTile);
    }

    /** A line of dashes is likelier to underline a title than to be a row of doors. */
    private boolean isTile(int character) {
        Meaning meaning = legend.meaningOf(character);
        return (meaning != null && meaning != Meaning.DOOR)
                || "0123456789ABSE".indexOf(character) >= 0
                || linesWith[character] > 2;
    }

    /** The length, trailing spaces included, that all the rows have; -1 if they differ. */
    private int commonFullLength(int first, int last) {
        int length = lines.get(first).fullLength();
        return lines.subList(first, last + 1).stream().allMatch(line -> line.fullLength() == length) ? length : -1;
    }

    private static BitSet charactersOf(Line line) {
        BitSet characters = new BitSet();
        for (int at = 0; at < line.length(); at++) {
            characters.set(line.text().charAt(at));
        }
        return characters;
    }

    private static boolean hasWall(BitSet characters, Legend legend) {
        return characters.stream().anyMatch(character -> legend.meaningOf(character) == Meaning.WALL);
    }

    /** Whether a line has a wall, and does not read as words, as "# Maze 1" does. */
    static boolean isWalled(Line line, Legend legend) {
        return hasWall(charactersOf(line), legend) && !readsAsWords(line, legend);
    }

    static boolean readsAsWords(Line line, Legend legend) {
        long strangeLetters = charactersOf(line).stream()
                .filter(character -> Character.isLetter(character) && legend.meaningOf(character) == null)
                .count();
        return strangeLetters >= 2 && WORD.matcher(line.text()).find();
    }

    /** Whether there is a word of three different letters, which a run of tiles seldom is. */
    static boolean hasWord(String text) {
        return Pattern.compile("\\p{Ll}{3,}")
                .matcher(text)
                .results()
                .anyMatch(word -> word.group().chars().distinct().count() > 2);
    }
}
