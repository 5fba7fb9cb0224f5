package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.Vertex;
import ghostlab.search.Cost;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what a reader finds, and refuses what is wrong with it by its line. */
final class GraphBuilder {
    private static final long NO_H = -1;

    /** Some text of a file, with its line. */
    record Text(String value, int line) {}

    final String source;
    final Set<String> notes = new LinkedHashSet<>();

    /** What some vertices are called in a drawing. */
    final Map<Integer, String> labels = new HashMap<>();

    /** The file that the h values came from, if it is another. */
    @Nullable
    String sourceOfH;

    final List<Edge> edges = new ArrayList<>();
    final List<Text> goals = new ArrayList<>();
    boolean directed;
    String teaches = "";

    @Nullable
    String title;

    @Nullable
    Text start;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Integer> lines = new ArrayList<>();
    private final BitSet placed = new BitSet();
    private int uncosted;
    private String firstUncosted = "";
    private boolean rounded;

    GraphBuilder(String source) {
        this.source = source;
    }

    <T> T at(int line, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            throw refuse(line, refusal.getMessage());
        }
    }

    BadInputException refuse(int line, String problem) {
        return BadInputException.atLine(source, line, problem);
    }

    /** The number of the vertex with this name, which is added if it is new. */
    int vertex(String name, int line) {
        Integer known = numbers.get(name);
        return known != null
                ? known
                : numbers.computeIfAbsent(at(line, () -> Graph.parseName(name)), kept -> {
                    requireRoom(line);
                    vertices.add(new Vertex(kept, NO_H, 0, 0));
                    lines.add(line);
                    return vertices.size() - 1;
                });
    }

    private void requireRoom(int line) {
        at(line, () -> {
            Graph.requireSize(vertices.size(), edges.size());
            return line;
        });
    }

    int size() {
        return vertices.size();
    }

    /** An edge with no cost costs 1. */
    void edge(int from, int to, @Nullable Text cost) {
        if (cost == null && uncosted++ == 0) {
            firstUncosted =
                    vertices.get(from).name() + " to " + vertices.get(to).name();
        }
        edges.add(new Edge(from, to, cost == null ? Cost.STEP : number(cost, "the cost")));
        requireRoom(cost == null ? lines.get(to) : cost.line());
    }

    void h(int vertex, Text value) {
        vertices.set(vertex, vertices.get(vertex).withH(number(value, "h")));
    }

    private long number(Text text, String what) {
        long cost = at(text.line(), () -> Graph.parseCost(text.value(), what));
        rounded |= text.value().length() > 4 && text.value().matches(".*([.,]\\d{6}0*[1-9]|[eE]-(0?[7-9]|[1-9]\\d)).*");
        return cost;
    }

    /** y grows downwards. */
    void place(int vertex, String x, String y, boolean upwards, int line) {
        if (!Graph.isNumber(x) || !Graph.isNumber(y)) {
            throw refuse(line, Names.quote(x + "," + y) + " is not a position; write it as \"120,45\"");
        }
        double down = Graph.parseNumber(y);
        vertices.set(vertex, vertices.get(vertex).at(Graph.parseNumber(x), (upwards ? -down : down) + 0.0));
        placed.set(vertex);
    }

    /** The graph so far, for looking names up. */
    Graph names() {
        return new Graph(vertices, List.of(), directed, false);
    }

    GraphFile build() {
        if (vertices.isEmpty()) {
            throw new BadInputException(source + ": there are no nodes in this graph");
        }
        Graph names = start == null && goals.isEmpty() ? null : names();
        Text first = start;
        int from = names == null || first == null ? -1 : at(first.line(), () -> names.require(first.value()));
        List<Integer> to = names == null
                ? List.of()
                : goals.stream()
                        .flatMap(goal -> at(goal.line(), () -> names.requireAll(goal.value())).stream())
                        .distinct()
                        .toList();
        boolean hasH = vertices.stream().anyMatch(vertex -> vertex.h() != NO_H);
        IntStream.range(0, size())
                .filter(vertex -> vertices.get(vertex).h() == NO_H)
                .forEach(vertex -> {
                    String problem =
                            Names.quote(vertices.get(vertex).name()) + " has no h, though other nodes have one";
                    if (hasH && !to.contains(vertex)) {
                        throw refuse(
                                lines.get(vertex), problem + (sourceOfH == null ? "" : "; add it to " + sourceOfH));
                    }
                    vertices.set(vertex, vertices.get(vertex).withH(0));
                });
        useLabelsForNumbers();
        noteWhatWasAssumed();
        Graph graph = BadInputException.naming(source, () -> new Graph(vertices, edges, directed, hasH));
        return new GraphFile(
                title != null ? title : TextFiles.stem(source), teaches, graph, from, to, List.copyOf(notes));
    }

    /** Programs that export a graph number its nodes, and put their names in labels. */
    private void useLabelsForNumbers() {
        if (Set.copyOf(labels.values()).size() == size()
                && vertices.stream().allMatch(vertex -> vertex.name().matches("n?\\d+"))
                && labels.values().stream().allMatch(label -> label.matches("\\p{L}[\\p{L}\\p{N} _.'-]{0,40}"))) {
            labels.forEach((at, label) -> vertices.set(
                    at,
                    new Vertex(
                            Graph.parseName(label),
                            vertices.get(at).h(),
                            vertices.get(at).x(),
                            vertices.get(at).y())));
            notes.add("the nodes are numbered, so their labels are used as their names");
        }
    }

    private void noteWhatWasAssumed() {
        Map<String, String> spellings = new HashMap<>();
        for (Vertex vertex : vertices) {
            String other = spellings.put(vertex.name().toLowerCase(Locale.ROOT), vertex.name());
            if (other != null && other.length() > 2 && notes.size() < 5) {
                notes.add(other + " and " + vertex.name() + " differ only in letter case, and are taken as two nodes");
            }
        }
        if (placed.cardinality() < size() && !placed.isEmpty()) {
            notes.add("only some nodes have a position, so all are laid out afresh");
            vertices.replaceAll(vertex -> vertex.at(0, 0));
        }
        if (uncosted > 0) {
            notes.add(
                    uncosted == edges.size()
                            ? "no edge has a cost, so each costs 1"
                            : "edges with no cost are taken to cost 1: " + uncosted + " of " + edges.size()
                                    + ", the first from " + firstUncosted);
        }
        if (rounded) {
            notes.add("numbers are rounded to " + Cost.DECIMALS + " decimals");
        }
    }
}
