package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextTable;
import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads edges as people type or export them, one to a row. */
record EdgeListReader(EdgeRows list, GraphBuilder graph) {
    /** It begins like a comment, but has no word in it. */
    private static final Pattern WALLED_ROW = Pattern.compile("\\s*[#%](?!.*\\p{Ll}{3}).+");

    /** Whether the first lines of some text are edges, and not the rows of a maze. */
    static boolean recognises(String text) {
        String head = TypedLines.head(text);
        if (head.lines().filter(WALLED_ROW.asMatchPredicate()).count() >= 3) {
            return false;
        }
        try {
            EdgeRows list = new EdgeRows(head, new GraphBuilder(""));
            List<TextTable.Row> rows = list.rows;
            if (rows.isEmpty()) {
                return false;
            }
            int width = Math.min(3, rows.get(rows.size() / 2).width());
            Predicate<TextTable.Row> isCounts = row -> row.width() < width && EdgeListTop.isCounts(row);
            return MatrixReader.isPlainlyOne(rows)
                    || EdgeColumns.under(rows.get(0)).isPresent()
                    || (list.areAllDrawn() && !list.arrows.isEmpty())
                    || areMostlyEdges(rows.stream().dropWhile(isCounts).toList());
        } catch (BadInputException noTable) {
            return false;
        }
    }

    private static boolean areMostlyEdges(List<TextTable.Row> rows) {
        List<List<String>> pairs = rows.stream()
                .map(TextTable.Row::cells)
                .filter(cells -> cells.size() == 2
                        || cells.size() == 3
                        || String.join(" ", cells).matches("(\\p{L}{2,} ){3,6}[\\d.]+"))
                .map(cells -> cells.subList(0, 2))
                .filter(ends -> !ends.get(0).equals(ends.get(1))
                        && ends.stream().allMatch(name -> name.matches("[\\p{L}\\p{N}][^#%|]*")))
                .toList();
        Set<String> names = pairs.stream().flatMap(List::stream).collect(Collectors.toSet());
        boolean plausible = names.stream().noneMatch(Graph::isNumber)
                || (names.size() >= 4 && pairs.size() >= 4)
                || (Set.copyOf(pairs).size() == rows.size() && areNumberedInTurn(names));
        return !rows.isEmpty() && 4 * pairs.size() >= 3 * rows.size() && plausible;
    }

    private static boolean areNumberedInTurn(Set<String> names) {
        int first = names.contains("0") ? 0 : 1;
        return names.size() >= 3
                && IntStream.range(first, first + names.size()).allMatch(number -> names.contains("" + number));
    }

    static void read(String text, GraphBuilder graph) {
        EdgeRows list = new EdgeRows(text, graph);
        if (MatrixReader.isOne(list.rows)) {
            MatrixReader.read(list.rows, graph);
        } else {
            new EdgeListReader(list, graph).readEdges();
        }
        EstimatesReader.add(graph.source, list.typed.estimates, graph);
    }

    private void readEdges() {
        List<TextTable.Row> rows = withoutEstimates(list.rows);
        Optional<EdgeColumns> header = rows.stream().findFirst().flatMap(EdgeColumns::under);
        EdgeColumns columns = header.orElse(EdgeColumns.USUAL);
        if (header.isPresent()) {
            columns.requireOneCost(rows.get(0), rows.get(Math.min(1, rows.size() - 1)), graph);
            rows = rows.subList(1, rows.size());
        } else if (!list.areAllDrawn()) {
            rows = EdgeListTop.skip(rows, graph);
            PlaceRows.refuseAny(rows, graph);
        }
        boolean someGoOneWay = !list.arrows.isEmpty()
                || (columns.type() >= 0 && rows.stream().anyMatch(row -> isOfType(row, columns, "Directed")));
        graph.directed |= someGoOneWay;
        for (TextTable.Row row : rows) {
            boolean hasNoArrow = list.dashes.get(row.line()) || isOfType(row, columns, "Undirected");
            addEdge(row, columns, list.doubleArrows.get(row.line()) || (someGoOneWay && hasNoArrow));
        }
        refuseSeveralNamesAsOne(rows);
        refuseNeighboursAsCosts(rows);
        if (!graph.directed) {
            mergeOpposites();
        }
    }

    private static boolean isOfType(TextTable.Row row, EdgeColumns columns, String type) {
        return row.cell(columns.type()).equalsIgnoreCase(type);
    }

    /** Below edges with costs, a name and a number is an h, unless nodes have numbers for names. */
    private List<TextTable.Row> withoutEstimates(List<TextTable.Row> rows) {
        int end = rows.size();
        while (end > 0 && !hasCost(rows.get(end - 1))) {
            end--;
        }
        List<TextTable.Row> below = rows.subList(end, rows.size());
        if (end == 0
                || below.stream().noneMatch(row -> row.width() == 2 && Graph.isNumber(row.cell(1)))
                || rows.stream().anyMatch(row -> hasCost(row) && Graph.isNumber(row.cell(1)))) {
            return rows;
        }
        graph.notes.add("the lines from " + below.get(0).line() + " on are taken as h values");
        // Only a heading may stand between, since anything more could be an edge that lacks its cost.
        TextTable.Row first = below.get(0);
        boolean headed = first.cells().stream().noneMatch(Graph::isNumber)
                && rows.subList(0, end).stream().noneMatch(row -> row.cells().contains(first.cell(0)) && hasCost(row));
        list.typed.estimates.addAll(below.subList(headed ? 1 : 0, below.size()));
        return rows.subList(0, end);
    }

    static boolean hasCost(TextTable.Row row) {
        return row.width() == 3 && Graph.isNumber(row.cell(2));
    }

    private void addEdge(TextTable.Row row, EdgeColumns columns, boolean bothWays) {
        if (row.width() <= Math.max(columns.from(), columns.to()) || row.width() > columns.width()) {
            throw graph.refuseWithExample(
                    row.line(),
                    row.quoted()
                            + " is not an edge, which is two names and a cost, with quotation marks round a name that has a space");
        }
        String written = row.cell(columns.cost());
        Text cost = written.isEmpty() ? null : new Text(written, row.line());
        int from = graph.vertex(row.cell(columns.from()), row.line());
        int to = graph.vertex(row.cell(columns.to()), row.line());
        graph.edge(from, to, cost, row.line());
        if (bothWays) {
            graph.edge(to, from, cost, row.line());
        }
    }

    /** The end of {@code A -> B C} may be two neighbours, and that of {@code A -> B 5 km} a neighbour and a cost. */
    private void refuseSeveralNamesAsOne(List<TextTable.Row> rows) {
        for (TextTable.Row row : list.arrows.isEmpty() && list.dashes.isEmpty() ? List.<TextTable.Row>of() : rows) {
            List<String> words = List.of(row.cell(1).split(" +", -1));
            if (words.size() > 1
                    && (words.stream().allMatch(graph::has)
                            || (graph.has(words.get(0)) && Graph.isNumber(words.get(1))))) {
                throw graph.refuseWithExample(row.line(), Names.quote(row.cell(1)) + " could be one node or several");
            }
        }
    }

    /** {@code 0 -> 1 2} may list two neighbours, if each node has one line and every cost is a node's number. */
    private void refuseNeighboursAsCosts(List<TextTable.Row> rows) {
        if (!list.costsAreMarked
                && list.arrows.cardinality() == rows.size()
                && rows.size() > 2
                && rows.stream().allMatch(row -> hasCost(row) && graph.has(row.cell(2)))
                && graph.edges.stream().mapToInt(Edge::from).distinct().count() == rows.size()) {
            throw graph.refuse(
                    rows.get(0).line(),
                    "the last number could be a cost or a second neighbour; write a cost as in the first line here, and"
                            + " neighbours as in the second\n  0 -> 1: 2\n  0: 1 2");
        }
    }

    /** A list of roads often has each one twice, once from either end. */
    private void mergeOpposites() {
        graph.removeOpposites();
        long[] joined = graph.edges.stream()
                .mapToLong(edge -> GraphBuilder.ends(edge.from(), edge.to()))
                .sorted()
                .toArray();
        for (Edge edge : graph.edges) {
            if (edge.from() != edge.to()
                    && Arrays.binarySearch(joined, GraphBuilder.ends(edge.to(), edge.from())) >= 0) {
                graph.notes.add(graph.name(edge.from()) + " and " + graph.name(edge.to())
                        + " are joined once each way at different costs, so the list may be meant as directed");
                break;
            }
        }
        graph.notes.add("each edge is taken to go both ways; for one way, use --directed or write A -> B");
    }
}
