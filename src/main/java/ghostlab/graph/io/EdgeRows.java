package ghostlab.graph.io;

import ghostlab.files.Names;
import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a list into rows of cells, whether its lines are a table's, drawn with arrows or dashes, or Python's tuples. */
final class EdgeRows {
    /** Room for every edge, an h for every node, and a few headings. */
    private static final int MOST_ROWS = Graph.MAX_EDGES + Graph.MAX_VERTICES + 10;

    /** The patterns below take time that grows faster than a line's length. */
    private static final int LONGEST_DRAWN = 1000;

    private static final Pattern ONLY_CELLS = Pattern.compile("[\\p{L}\\p{N}_.,;\\t ]*+");
    private static final String COST = "(?:(?:\\s*[:=,(\\[]\\s*|\\s+)(?<cost>[-\u2212]?[\\d.,]*\\d)[)\\]]?)?;?";
    private static final Pattern DRAWN = Pattern.compile(
            "(?<from>[^,;\\t]+?)\\s*(?<sign><->|-?->|\u2192|--|\u2013|\u2014| - )\\s*(?<to>[^,;\\t]+?)" + COST);
    private static final Pattern HYPHENATED =
            Pattern.compile("(?<from>\\p{L}\\w*)(?<sign>-)(?<to>\\p{L}\\w*)(?=\\W+[\\d.,]+\\W*$)" + COST);

    /** In a drawn edge's name, these show that the line has more than one edge, or a cost in another place. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[<>:=\\[\u2192]|--|\\(\\d| - |-(,|$)");

    private static final Pattern COST_MARK = Pattern.compile("[:=(\\[]");
    private static final Pattern NETWORKX = Pattern.compile("\\{(?:.*'weight': (?:np\\.\\w+\\()?([^,})]+).*|\\D*)}$");
    private static final Pattern TUPLE = Pattern.compile("[(\\[]((?:[^()\\[\\]'\"]++|'[^']*+'|\"[^\"]*+\")++)[)\\]]");
    private static final Pattern TUPLES = Pattern.compile(
            "(?:\\w++\\s*+=\\s*+)?(?:\\[\\s*+(?=[(\\[]|$))?(?:" + TUPLE.pattern() + "[,\\s]*+)*+[\\],;]*+");

    final PackedRows rows = new PackedRows();
    final TypedLines typed;

    /** The lines whose edges are drawn with an arrow one way, with one both ways, and with a dash. */
    final BitSet arrows = new BitSet();

    final BitSet doubleArrows = new BitSet();
    final BitSet dashes = new BitSet();

    /** Whether a drawn edge has more than a space or a comma before its cost. */
    boolean costsAreMarked;

    private final GraphBuilder graph;
    private final PackedRows outsideTable = new PackedRows();
    private int merged;

    EdgeRows(String text, GraphBuilder graph) {
        this.graph = graph;
        typed = new TypedLines(graph);
        StringBuilder lines = new StringBuilder();
        int number = 1;
        for (Text line : typed.of(text)) {
            lines.append("\n".repeat(line.line() - number)).append(tableRowIn(line));
            number = line.line();
        }
        String table = lines.toString();
        String sample = table.lines().filter(line -> !line.isEmpty()).limit(200).collect(Collectors.joining("\n"));
        TextTable.Separator separator =
                TextTable.separatorOf(sample.replaceAll("(?m)^(\\S++ ++\\S++ ++\\d++),(\\d++) *$", "$1.$2"));
        TextTable.read(graph.source, table, separator, row -> {
            mergeUpTo(row.line());
            add(row, rows);
        });
        mergeUpTo(Integer.MAX_VALUE);
    }

    private void mergeUpTo(int line) {
        while (merged < outsideTable.size() && outsideTable.get(merged).line() < line) {
            add(outsideTable.get(merged++), rows);
        }
    }

    private void add(TextTable.Row row, PackedRows to) {
        int size = row.filledWidth();
        if (to.size() == MOST_ROWS) {
            throw graph.refuse(row.line(), Graph.TOO_LARGE);
        }
        if (size > 0) {
            to.add(new TextTable.Row(row.line(), row.cells().subList(0, size)));
        }
    }

    /** Takes a line that is no row of a table, and leaves an empty one in its place. */
    private String tableRowIn(Text line) {
        String text = line.value();
        if (ONLY_CELLS.matcher(text).matches()) {
            return text;
        }
        if (TUPLES.matcher(text).matches()) {
            return tuplesIn(line);
        }
        if (text.length() > LONGEST_DRAWN) {
            return text;
        }
        if (typed.take(line) || takeDrawn(DRAWN, line) || takeDrawn(HYPHENATED, line)) {
            return "";
        }
        return NETWORKX.matcher(text).replaceFirst("$1");
    }

    private String tuplesIn(Text line) {
        List<String> tuples = TUPLE.matcher(line.value())
                .results()
                .map((MatchResult tuple) -> tuple.group(1).replace('\'', '"'))
                .toList();
        if (tuples.size() == 1) {
            return tuples.get(0);
        }
        Consumer<TextTable.Row> onThisLine = row -> add(new TextTable.Row(line.line(), row.cells()), outsideTable);
        TextTable.read(graph.source, String.join("\n", tuples), TextTable.Separator.COMMAS, onThisLine);
        return "";
    }

    private boolean takeDrawn(Pattern form, Text line) {
        Matcher parts = form.matcher(line.value());
        if (!parts.matches()) {
            return false;
        }
        if (NOT_IN_A_NAME.matcher(parts.group("from") + "," + parts.group("to")).find()) {
            throw graph.refuseWithExample(line.line(), Names.quote(line.value()) + " is not one edge");
        }
        BitSet kind = switch (parts.group("sign")) {
            case "->", "-->", "\u2192" -> arrows;
            case "<->" -> doubleArrows;
            default -> dashes;
        };
        kind.set(line.line());
        costsAreMarked |= COST_MARK.matcher(line.value()).find();
        List<String> cells = Stream.of("from", "to", "cost")
                .map(parts::group)
                .filter(Objects::nonNull)
                .map(cell -> cell.replace("\"", ""))
                .toList();
        add(new TextTable.Row(line.line(), cells), outsideTable);
        return true;
    }

    /** Whether every row is plainly an edge, by the sign between its ends. */
    boolean areAllDrawn() {
        return !rows.isEmpty()
                && arrows.cardinality() + doubleArrows.cardinality() + dashes.cardinality() == rows.size();
    }
}
