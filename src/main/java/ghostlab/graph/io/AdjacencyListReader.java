package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.graph.Graph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a node and its neighbours on each line: {@code A: B, C}, or with costs {@code A: B 4, C 9}. */
final class AdjacencyListReader {
    private static final Pattern LINE = Pattern.compile(
            "[\"']?(?<node>[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.' -]{0,60}?)[\"']?\\s*+(?<sign>:|->|\u2192)(?<list>[^<>#\u2192]*+)");

    /** A name in quotation marks, a number, or words with only spaces between them. */
    private static final Pattern ITEM = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|(-?[\\d.]++)(?![\\p{L}_])"
            + "|([^\\s,;:=()\\[\\]{}]++(?:\\s++(?![-\\d.\"'])[^\\s,;:=()\\[\\]{}]++)*+)");

    /** Among nodes that have numbers, these show a pair: {@code (1, 4)}, {@code 1(4)}, {@code 1:4} or {@code 1,4 2,9}. */
    private static final Pattern PAIR = Pattern.compile("[(:=]|\\d\\s++\\d.*,\\s*+\\d|\\d,.*\\d\\s++\\d");

    private static final Pattern SECOND_NAME = Pattern.compile("[,)]\\s*+[(\"']*+\\p{L}|^(\\s*+\\d++,?){3}");
    private static final String EXAMPLE = "\n  A: B 5, C 9\n  B: C 2";

    private final GraphBuilder graph;
    private final NeighbourLists lists;
    private final Set<String> nodes = new HashSet<>();
    private boolean numbered = true;
    private boolean hasPairs;
    private boolean hasLongNames;

    /** Whether Start and Goal are nodes, so that {@code Start: A} is an edge. */
    private boolean endsAreNodes;

    private AdjacencyListReader(GraphBuilder graph) {
        this.graph = graph;
        lists = new NeighbourLists(graph);
    }

    /** Arrows alone are not enough, since a list of edges has those too. */
    static boolean recognises(String text) {
        TypedLines typed = new TypedLines(new GraphBuilder(""));
        int all = 0;
        int lists = 0;
        boolean plain = false;
        try {
            for (Text line : typed.of(TypedLines.head(text))) {
                Matcher parts = LINE.matcher(line.value());
                all += typed.take(line) ? 0 : 1;
                if (!TypedLines.namesAnEnd(line) && parts.matches()) {
                    lists++;
                    plain |= parts.group("sign").equals(":")
                            ? !parts.group("node").contains("-")
                                    && !parts.group("list").isBlank()
                            : SECOND_NAME.matcher(parts.group("list")).find();
                }
            }
        } catch (BadInputException tooLong) {
            return false;
        }
        return plain && 4 * lists >= 3 * all;
    }

    static void read(String text, GraphBuilder graph) {
        graph.example = EXAMPLE;
        AdjacencyListReader reader = new AdjacencyListReader(graph);
        TypedLines typed = new TypedLines(graph);
        typed.of(text).forEach(reader::survey);
        for (Text line : typed.of(text)) {
            if ((reader.endsAreNodes && TypedLines.namesAnEnd(line)) || !typed.take(line)) {
                reader.readList(line);
            }
        }
        reader.lists.finish();
        EstimatesReader.add(graph.source, typed.estimates, graph);
    }

    private void survey(Text line) {
        Matcher parts = LINE.matcher(line.value());
        if (!parts.matches()) {
            return;
        }
        String list = parts.group("list");
        if (TypedLines.namesAnEnd(line)) {
            endsAreNodes |=
                    parts.group("node").equalsIgnoreCase("start") && items(list).size() > 1;
            return;
        }
        if (nodes.size() > Graph.MAX_VERTICES) {
            throw graph.refuse(line.line(), Graph.TOO_LARGE);
        }
        nodes.add(parts.group("node"));
        numbered &= Graph.isNumber(parts.group("node"));
        hasLongNames |= parts.group("node").contains(" ");
        hasPairs = hasPairs || (numbered && PAIR.matcher(list).find());
        endsAreNodes |= list.matches("(?i).*\\b(start|goal)\\b.*");
    }

    private static List<Item> items(String list) {
        List<Item> items = new ArrayList<>();
        for (Matcher item = ITEM.matcher(list); item.find(); ) {
            int group = 1;
            while (item.start(group) < 0) {
                group++;
            }
            items.add(new Item(item.group(group), group <= 2, group == 3));
        }
        return items;
    }

    private record Item(String text, boolean isQuoted, boolean isNumber) {}

    private void readList(Text line) {
        Matcher parts = LINE.matcher(line.value());
        if (!parts.matches()) {
            throw graph.refuseWithExample(line.line(), Names.quote(line.value()) + " is not a node and its neighbours");
        }
        lists.begin(parts.group("node"), line.line());
        String list = parts.group("list");
        List<Item> items = list.strip().matches("(?i)-|none|null") ? List.of() : items(list);
        for (int at = 0; at < items.size(); at++) {
            Item name = items.get(at);
            boolean hasCost = (hasPairs || !numbered)
                    && at + 1 < items.size()
                    && items.get(at + 1).isNumber();
            if (name.isNumber() && !numbered) {
                throw graph.refuseWithExample(
                        line.line(), "the number " + name.text() + " stands where a neighbour's name should");
            }
            String cost = hasCost ? items.get(++at).text() : null;
            for (String neighbour : namesIn(name, hasCost || list.contains(","), line.line())) {
                lists.add(neighbour, cost, line.line());
            }
        }
    }

    /** Words with spaces between them are several names only if nothing hints that they are one. */
    private List<String> namesIn(Item item, boolean isSetApart, int line) {
        List<String> words = List.of(item.text().split("\\s+", -1));
        if (item.isQuoted() || words.size() == 1 || nodes.contains(item.text())) {
            return List.of(item.text());
        }
        if (isSetApart || hasLongNames) {
            throw graph.refuseWithExample(
                    line, Names.quote(item.text()) + " could be one node or several; put one name in quotation marks");
        }
        return words;
    }
}
