package ghostlab.graph.io;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** The nodes and edges that Graphviz would draw from some DOT. What their attributes mean is left to a reader. */
final class DotDrawing implements DotParser.Listener {
    interface Reader {
        void describeGraph(String name, Text text);

        void addEdge(int from, int to, DotAttributes attributes);

        /** Called last, for each vertex. */
        void describe(int vertex, DotAttributes attributes);
    }

    private final GraphBuilder graph;
    private final Reader reader;
    private final List<DotAttributes> ofVertices = new ArrayList<>();
    private final BitSet joined = new BitSet();

    /** In a strict graph, an edge that is written again only changes the first. These are such edges, by their ends. */
    private final Map<Long, DotAttributes> repeated = new HashMap<>();

    private final Set<Long> repeatedAndAdded = new HashSet<>();

    private DotDrawing(GraphBuilder graph, Reader reader) {
        this.graph = graph;
        this.reader = reader;
    }

    /** Returns the vertices that only make space: they are invisible, and have no edge that shows. */
    static BitSet read(String text, GraphBuilder graph, Reader reader) {
        DotDrawing drawing = new DotDrawing(graph, reader);
        if (DotParser.isStrict(text, graph)) {
            drawing.mergeRepeatedEdges(text);
        }
        DotParser.parse(text, graph, drawing);
        BitSet spacers = new BitSet();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            DotAttributes attributes = drawing.ofVertices.set(vertex, DotAttributes.NONE);
            spacers.set(vertex, attributes.isInvisible() && !drawing.joined.get(vertex));
            reader.describe(vertex, attributes);
        }
        return spacers;
    }

    /** The repeats are found first, since there is no room to keep the attributes of every edge. */
    private void mergeRepeatedEdges(String text) {
        LongStream.Builder all = LongStream.builder();
        DotParser.parse(text, graph, (from, to, defaults, own) -> all.add(ends(from, to)));
        long[] sorted = all.build().sorted().toArray();
        Set<Long> twice = new HashSet<>();
        for (int at = 1; at < sorted.length; at++) {
            if (sorted[at] == sorted[at - 1]) {
                twice.add(sorted[at]);
            }
        }
        if (!twice.isEmpty()) {
            DotParser.parse(text, graph, (from, to, defaults, own) -> {
                long ends = ends(from, to);
                if (twice.contains(ends)) {
                    repeated.put(ends, repeated.getOrDefault(ends, defaults).with(own));
                }
            });
        }
    }

    private long ends(int from, int to) {
        return graph.directed ? GraphBuilder.ends(from, to) : GraphBuilder.ends(Math.min(from, to), Math.max(from, to));
    }

    @Override
    public void setting(String name, Text value) {
        reader.describeGraph(name, value);
    }

    @Override
    public void vertex(int vertex, DotAttributes attributes) {
        if (vertex == ofVertices.size()) {
            ofVertices.add(attributes);
        } else {
            ofVertices.set(vertex, ofVertices.get(vertex).with(attributes));
        }
    }

    @Override
    public void edge(int from, int to, DotAttributes defaults, DotAttributes own) {
        DotAttributes merged = repeated.get(ends(from, to));
        DotAttributes attributes = merged != null ? merged : defaults.with(own);
        if (!attributes.isInvisible() && (merged == null || repeatedAndAdded.add(ends(from, to)))) {
            joined.set(from);
            joined.set(to);
            reader.addEdge(from, to, attributes);
        }
    }
}
