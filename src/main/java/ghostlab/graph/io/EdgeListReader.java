package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextTable;
import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads edges as people type or export them, one to a line, and h values in the same way. */
final class EdgeListReader {
    private static final Pattern COMMENT = Pattern.compile("^(#|//|%).*|\\s(#|//)\\s.*");
    /** It begins like a comment, but has no word in it. */
    private static final Pattern WALLED_ROW = Pattern.compile("\\s*[#%](?!.*\\p{Ll}{3}).+");

    private static final Pattern END = Pattern.compile("(?i)(start|goals?)\\s*[:=]\\s*(.+)");
    private static final Pattern H = Pattern.compile("h\\s*\\((.+)\\)\\s*[=:]?\\s*(\\S+)");
    private static final String COST = "(?:(?:\\s*[:=,(\\[]\\s*|\\s+)(?<cost>[-\u2212]?[\\d.,]*\\d)[)\\]]?)?;?";
    private static final Pattern DRAWN = Pattern.compile(
            "(?<from>[^,;\\t]+?)\\s*(?<sign><->|-?->|\u2192|--|\u2013|\u2014| - )\\s*(?<to>[^,;\\t]+?)" + COST);
    private static final Pattern HYPHENATED =
            Pattern.compile("(?<from>\\p{L}\\w*)(?<sign>-)(?<to>\\p{L}\\w*)(?=\\W+[\\d.,]+\\W*$)" + COST);
    private static final Pattern NETWORKX = Pattern.compile("\\{(?:.*'weight': ([^,}]+))?.*}$");
    private static final Pattern TUPLE = Pattern.compile("\\[?[(\\[](.+?)[)\\]][,\\]]*");
    private static final List<Pattern> HEADINGS = Stream.of(
                    "from|source|src|origin|tail|u|start|(node|city|vertex) ?[1a]",
                    "to|target|dst|dest(ination)?|head|v|end|(node|city|vertex) ?[2b]",
                    "(cost|weight|dist(ance)?|length|km|time)\\b.*|w")
            .map(words -> Pattern.compile("(?i)" + words))
            .toList();

    private final GraphBuilder graph;
    private final List<TextTable.Row> rows = new ArrayList<>();
    private final List<TextTable.Row> estimates = new ArrayList<>();
    private final BitSet bothWays = new BitSet();

    private EdgeListReader(String source, String text, GraphBuilder graph) {
        this.graph = graph;
        List<String> lines = text.replace('\u00A0', ' ').lines().toList();
        String table = IntStream.range(0, lines.size())
                .mapToObj(at -> tableRowIn(lines.get(at), at + 1))
                .collect(Collectors.joining("\n"));
        TextTable.Separator separator =
                TextTable.separatorOf(table.replaceAll("(?m)^(\\S+ +\\S+ +\\d+),(\\d+) *$", "$1.$2"));
        TextTable.read(source, table, separator, row -> {
            int size = row.cells().size();
            while (size > 0 && row.cells().get(size - 1).isEmpty()) {
                size--;
            }
            if (size > 0) {
                rows.add(new TextTable.Row(row.line(), row.cells().subList(0, size)));
            }
        });
        rows.sort(Comparator.comparingInt(TextTable.Row::line));
    }

    /** Takes a line that is no row of a table, and leaves an empty one in its place. */
    private String tableRowIn(String raw, int number) {
        if (raw.length() > 1000) {
            throw graph.refuse(number, "this line is past the limit of 1,000 characters; write one edge to a line");
        }
        String line = COMMENT.matcher(raw.strip()).replaceFirst("");
        Matcher parts = Stream.of(END, H, DRAWN, HYPHENATED, TUPLE)
                .map(form -> form.matcher(line))
                .filter(Matcher::matches)
                .findFirst()
                .orElse(null);
        if (parts == null) {
            return line.matches("[\\[\\]]") ? "" : NETWORKX.matcher(line).replaceFirst("$1");
        }
        if (parts.pattern().equals(TUPLE)) {
            return parts.group(1).replace('\'', '"');
        }
        if (parts.pattern().equals(END)) {
            GraphBuilder.Text names = new GraphBuilder.Text(parts.group(2), number);
            if (parts.group(1).equalsIgnoreCase("start")) {
                graph.start = names;
            } else {
                graph.goals.add(names);
            }
        } else if (parts.pattern().equals(H)) {
            estimates.add(new TextTable.Row(number, List.of(parts.group(1), parts.group(2))));
        } else {
            boolean arrow = parts.group("sign").matches("-?->|\u2192");
            graph.directed |= arrow;
            bothWays.set(number, parts.group("sign").equals("<->"));
            rows.add(new TextTable.Row(
                    number,
                    Stream.of("from", "to", "cost")
                            .map(parts::group)
                            .filter(Objects::nonNull)
                            .map(cell -> cell.replace("\"", ""))
                            .toList()));
        }
        return "";
    }

    /** The places of the two ends and the cost, if a row is a header. The cost's is -1 if it has no column. */
    private static Optional<List<Integer>> columnsUnder(TextTable.Row row) {
        List<Integer> columns = HEADINGS.stream()
                .map(heading -> IntStream.range(0, row.cells().size())
                        .filter(at -> heading.matcher(row.cells().get(at)).matches())
                        .findFirst()
                        .orElse(-1))
                .toList();
        boolean named = columns.get(0) >= 0
                && columns.get(1) >= 0
                && row.cells().stream().noneMatch(Graph::isNumber)
                && (row.cells().size() > 2 || row.cells().get(0).matches("(?i)from|source|src|node ?1"));
        return Optional.of(columns)
                .filter(any -> named)
                .map(found ->
                        found.get(2) < 0 && row.cells().size() == 3 && found.get(1) == 1 ? List.of(0, 1, 2) : found);
    }

    /** Whether the first lines of some text are edges, and not the rows of a maze. */
    static boolean looksLikeOne(String head) {
        if (head.startsWith("format:")
                || head.lines().filter(WALLED_ROW.asMatchPredicate()).count() >= 3) {
            return false;
        }
        try {
            List<TextTable.Row> rows = new EdgeListReader("", head, new GraphBuilder("")).rows;
            if (MatrixReader.isOne(rows)) {
                return true;
            }
            List<List<String>> pairs = rows.stream()
                    .map(TextTable.Row::cells)
                    .filter(cells -> cells.size() == 2
                            || cells.size() == 3
                            || String.join(" ", cells).matches("(\\p{L}{2,} ){3,6}[\\d.]+"))
                    .map(cells -> cells.subList(0, 2))
                    .filter(ends -> !ends.get(0).equals(ends.get(1))
                            && ends.stream().allMatch(name -> name.matches("[\\p{L}\\p{N}][^#%|]*")))
                    .toList();
            List<String> names = pairs.stream().flatMap(List::stream).distinct().toList();
            boolean plausible = names.stream().noneMatch(Graph::isNumber) || (names.size() >= 4 && pairs.size() >= 4);
            return !rows.isEmpty()
                    && (columnsUnder(rows.get(0)).isPresent() || (4 * pairs.size() >= 3 * rows.size() && plausible));
        } catch (BadInputException noTable) {
            return false;
        }
    }

    static void read(String text, GraphBuilder graph) {
        EdgeListReader reader = new EdgeListReader(graph.source, text, graph);
        List<TextTable.Row> rows = reader.rows;
        if (MatrixReader.isOne(rows)) {
            MatrixReader.read(rows, graph);
            addEstimates(graph.source, reader.estimates, graph);
            return;
        }
        reader.takeOutEstimates();
        Optional<List<Integer>> header = rows.stream().findFirst().flatMap(EdgeListReader::columnsUnder);
        boolean titled = header.isEmpty()
                && rows.size() > 1
                && !hasCost(rows.get(0))
                && hasCost(rows.get(1))
                && (rows.get(0).cells().size() != 2
                        || rows.get(0).cells().stream().allMatch(Graph::isNumber))
                && rows.get(0).cells().stream().skip(2).noneMatch(cell -> cell.matches(".*\\d.*"));
        if (titled) {
            graph.notes.add("line " + rows.get(0).line() + " is taken as a heading");
        }
        int type = header.isEmpty() ? -1 : rows.get(0).cells().indexOf("Type");
        graph.directed |= type >= 0
                && rows.stream()
                        .anyMatch(row -> row.cells().size() > type
                                && row.cells().get(type).equals("Directed"));
        rows.stream().skip(titled || header.isPresent() ? 1 : 0).forEach(row -> reader.addEdge(row, header));
        if (!graph.directed) {
            reader.mergeOpposites();
        }
        addEstimates(graph.source, reader.estimates, graph);
    }

    /** Below edges with costs, a name and a number is an h, unless nodes have numbers for names. */
    private void takeOutEstimates() {
        int last = IntStream.range(0, rows.size())
                .filter(at -> hasCost(rows.get(at)))
                .max()
                .orElse(-1);
        List<TextTable.Row> below = rows.subList(last + 1, rows.size());
        boolean named = rows.stream()
                .filter(EdgeListReader::hasCost)
                .noneMatch(row -> Graph.isNumber(row.cells().get(1)));
        if (last >= 0
                && named
                && below.stream()
                        .anyMatch(row -> row.cells().size() == 2
                                && Graph.isNumber(row.cells().get(1)))) {
            graph.notes.add("the lines from " + below.get(0).line() + " on are taken as h values");
            below.stream()
                    .dropWhile(row -> row.cells().stream().noneMatch(Graph::isNumber))
                    .forEach(estimates::add);
            below.clear();
        }
    }

    private static boolean hasCost(TextTable.Row row) {
        return row.cells().size() == 3 && Graph.isNumber(row.cells().get(2));
    }

    private void addEdge(TextTable.Row row, Optional<List<Integer>> header) {
        List<Integer> columns = header.orElse(List.of(0, 1, 2));
        List<String> cells = row.cells();
        if (cells.size() <= Math.max(columns.get(0), columns.get(1))
                || cells.size() > (header.isPresent() ? rows.get(0).cells().size() : 3)) {
            throw graph.refuse(
                    row.line(),
                    Names.quote(String.join(" ", cells))
                            + " is not an edge; write two names and a cost, with quotation marks round a name that has a space");
        }
        int at = columns.get(2);
        GraphBuilder.Text cost = at >= 0 && at < cells.size() && !cells.get(at).isEmpty()
                ? new GraphBuilder.Text(cells.get(at), row.line())
                : null;
        int from = graph.vertex(cells.get(columns.get(0)), row.line());
        int to = graph.vertex(cells.get(columns.get(1)), row.line());
        graph.edge(from, to, cost);
        if (bothWays.get(row.line())) {
            graph.edge(to, from, cost);
        }
    }

    /** A list of roads often has each one twice, once from either end. */
    private void mergeOpposites() {
        Set<Edge> seen = new HashSet<>();
        graph.edges.removeIf(edge -> seen.contains(edge.reversed()) || (!seen.add(edge) && edge.from() == edge.to()));
        Map<List<Integer>, Long> costs = new HashMap<>();
        graph.edges.stream()
                .filter(edge -> costs.put(List.of(edge.from(), edge.to()), edge.cost()) == null
                        && edge.from() != edge.to()
                        && costs.containsKey(List.of(edge.to(), edge.from())))
                .findFirst()
                .map(edge -> graph.names().name(edge.from()) + " and "
                        + graph.names().name(edge.to()))
                .ifPresent(ends -> graph.notes.add(
                        ends + " are joined once each way at different costs, so the list may be meant as directed"));
        graph.notes.add("each edge is taken to go both ways; for one way, use --directed or write A -> B");
    }

    /** A file with a name and its h on each line. */
    static void readEstimates(String source, String text, GraphBuilder graph) {
        // A dictionary on one line gets a line for each entry.
        String table = (text.strip().matches("(\\w+ *= *)?\\{.*}")
                        ? text.replaceAll("^.*\\{|}", "").replaceAll("(?<=\\d), *(?=\\D)", "\n")
                        : text)
                .replaceAll(
                        "(?m)^\\h*(?:h\\h*\\((.+)\\)|[\"']?([^:=\\n#]+?)[\"']?)\\h*[:=]\\h*([-\\d.,]*\\d),?\\h*$",
                        "\"$1$2\" $3")
                .replaceAll("(?m)^\\h*[{}]\\h*$", "");
        EdgeListReader reader = new EdgeListReader(source, table, new GraphBuilder(source));
        List<TextTable.Row> rows =
                Stream.concat(reader.rows.stream(), reader.estimates.stream()).toList();
        boolean headed = !rows.isEmpty() && rows.get(0).cells().stream().noneMatch(cell -> cell.matches("[-\\d.,]+"));
        if (rows.size() == (headed ? 1 : 0)) {
            throw new BadInputException(source + ": there are no h values here; write a name and a number to a line");
        }
        addEstimates(source, rows.subList(headed ? 1 : 0, rows.size()), graph);
    }

    private static void addEstimates(String source, List<TextTable.Row> rows, GraphBuilder graph) {
        if (rows.isEmpty()) {
            return;
        }
        Graph names = graph.names();
        BitSet given = new BitSet();
        for (TextTable.Row row : rows) {
            int last = row.cells().size() - 1;
            String h = row.cells().get(last);
            int vertex = BadInputException.naming(source + ", line " + row.line(), () -> {
                if (last == 0) {
                    throw new BadInputException(Names.quote(h) + " is not a name and its h");
                }
                Graph.parseCost(h, "h");
                return names.require(String.join(" ", row.cells().subList(0, last)));
            });
            if (given.get(vertex)) {
                throw BadInputException.atLine(source, row.line(), names.name(vertex) + " has an h already");
            }
            given.set(vertex);
            graph.h(vertex, new GraphBuilder.Text(h, row.line()));
        }
    }
}
