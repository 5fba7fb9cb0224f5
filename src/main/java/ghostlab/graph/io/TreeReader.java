package ghostlab.graph.io;

import ghostlab.adversarial.GameTree;
import ghostlab.adversarial.LeafRow;
import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Opens a game tree, which is Graphviz DOT or its leaves' values in nested lists. */
public final class TreeReader {
    private static final Pattern VALUE = Pattern.compile("[\\[,;\\s]value\\s*=");
    private static final Pattern COMMENT = Pattern.compile("(?m)(?:^|(?<=\\s))(?:#|//).*+");
    private static final Pattern ASSIGNMENT = Pattern.compile("^\\w++\\s*+=\\s*+");

    /** Numbers in brackets, or a single line of them. */
    private static final Pattern LEAVES =
            Pattern.compile("[(\\[{][-+\u2212\\d.,;()\\[\\]{}\\s\\h]*+|[-+\u2212\\d][-+\u2212\\d.,;()\\[\\]{}\\h]*+");

    private static final Pattern NUMBER = Pattern.compile("[-\u2212]?[\\d.]++");
    private static final Pattern ROW_OF_A_MAZE = Pattern.compile("[(\\[{](?:[^()\\[\\]{},]++,){3}");
    private static final Pattern STRUCTURE = Pattern.compile("[(\\[{=:]");

    private TreeReader() {}

    public static List<String> bundledNames() {
        return Bundled.read("bundled-trees.txt").lines().toList();
    }

    public static GameTree bundled(String name) {
        return parse(name + ".dot", Bundled.read("mazes/trees/" + name + ".dot"));
    }

    /**
     * Whether a file is to be read as a tree.
     *
     * @param wanted whether the user asked for a look-ahead, so that all but a maze is
     */
    public static boolean isTree(String pathOrName, boolean wanted) {
        return GraphReader.textAt(pathOrName)
                .filter(text -> wanted ? mayBeTree(text) : isTreeText(pathOrName, text))
                .isPresent();
    }

    /** Whether some text could be nothing but a tree: DOT with values, or lists of numbers that mostly differ. */
    public static boolean isTreeText(String source, String text) {
        if (DotReader.recognises(text)) {
            return VALUE.matcher(text).find() && DotTreeReader.hasValues(source, TextFiles.withPlainLineEnds(text));
        }
        String lists = leavesIn(text);
        return LEAVES.matcher(lists).matches()
                && STRUCTURE.matcher(lists).lookingAt()
                && !repeats(lists, 2)
                && !GraphReader.isGraphText(text);
    }

    /** Whether some text is a graph in a form that no tree has. */
    public static boolean isOnlyAGraph(String text) {
        return !DotReader.recognises(text)
                && !LEAVES.matcher(leavesIn(text)).matches()
                && GraphReader.isGraphText(text);
    }

    private static boolean mayBeTree(String text) {
        String lists = leavesIn(text);
        if (LEAVES.matcher(lists).matches()) {
            return ROW_OF_A_MAZE.matcher(lists).results().limit(4).count() < 4 || !repeats(lists, 4);
        }
        return GraphReader.isGraphText(text)
                || (!GraphReader.showsWalls(text) && STRUCTURE.matcher(text).find());
    }

    /** Whether each number comes so many times on average, as the codes of a maze's cells do. */
    private static boolean repeats(String lists, int times) {
        List<String> numbers = NUMBER.matcher(lists)
                .results()
                .limit(LeafRow.MOST_LEAVES)
                .map(MatchResult::group)
                .toList();
        return numbers.stream().distinct().count() * times <= numbers.size();
    }

    private static String leavesIn(String text) {
        return ASSIGNMENT.matcher(COMMENT.matcher(text).replaceAll("").strip()).replaceFirst("");
    }

    public static GameTree read(Path file) {
        return parse(file.toString(), TextFiles.read(file));
    }

    /** The same for what is pasted, where leaves may be on several lines with no brackets. */
    public static GameTree parseTyped(String source, String text) {
        return STRUCTURE.matcher(text).find() ? parse(source, text) : LeafRow.parse(text);
    }

    public static GameTree parse(String source, String text) {
        if (text.isBlank()) {
            throw new BadInputException(source + ": the file is empty");
        }
        if (DotReader.recognises(text)) {
            return DotTreeReader.read(source, TextFiles.withPlainLineEnds(text));
        }
        String lists = leavesIn(text);
        if (!LEAVES.matcher(lists).matches()) {
            throw new BadInputException(source
                    + ": this is neither DOT nor nested lists of numbers. Write a game tree in one of those ways, as in"
                    + "\n  [[3, 12, 8], [2, 4, 6]]\n  digraph { A -> {b c}; b [value=3]; c [value=5] }");
        }
        if (hasATreeToALine(lists)) {
            throw new BadInputException(
                    source + ": each line here could be a tree of its own. Keep one, or if they are"
                            + " parts of one tree put brackets round them all, as in\n  [[[3, 5], [2, 9]],\n   [[12, 5], [23, 23]]]");
        }
        return BadInputException.naming(source, () -> LeafRow.parse(lists));
    }

    /** Whether the first line is a whole list of lists, and no comma joins it to the next. */
    private static boolean hasATreeToALine(String lists) {
        List<String> lines = lists.lines().limit(2).map(String::strip).toList();
        String brackets = lines.get(0).replaceAll("[(\\[{]", "(").replaceAll("[)\\]}]", ")");
        return lines.size() > 1
                && brackets.matches("\\(.*\\)\\s*+\\)")
                && brackets.replace("(", "").length()
                        == brackets.replace(")", "").length();
    }
}
