package ghostlab.graph;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An unchanging list of edges in flat arrays. A million take 16 MB in this way, and 36 MB as objects. */
final class PackedEdges extends AbstractList<Edge> implements RandomAccess {
    private final int[] from;
    private final int[] to;
    private final long[] costs;

    PackedEdges(List<Edge> edges) {
        from = edges.stream().mapToInt(Edge::from).toArray();
        to = edges.stream().mapToInt(Edge::to).toArray();
        costs = edges.stream().mapToLong(Edge::cost).toArray();
    }

    @Override
    public Edge get(int index) {
        return new Edge(from[index], to[index], costs[index]);
    }

    @Override
    public int size() {
        return costs.length;
    }
}
