package ghostlab.graph.io;

import ghostlab.files.Names;
import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a graph of each node's own list of neighbours, however the lists were written. */
final class NeighbourLists {
    private final GraphBuilder graph;
    private final BitSet listed = new BitSet();
    private final Set<Integer> neighbours = new HashSet<>();
    private int node;

    NeighbourLists(GraphBuilder graph) {
        this.graph = graph;
    }

    /** The neighbours that follow are this node's. */
    void begin(String name, int line) {
        node = graph.vertex(name, line);
        if (listed.get(node)) {
            throw graph.refuse(line, Names.quote(name) + " has a list of neighbours already");
        }
        listed.set(node);
        neighbours.clear();
    }

    void add(String name, @Nullable String cost, int line) {
        int neighbour = graph.vertex(name, line);
        if (!neighbours.add(neighbour) && cost == null) {
            throw graph.refuseWithExample(
                    line, Names.quote(name) + " is twice in this list, so these may not be neighbours");
        }
        graph.edge(node, neighbour, cost == null ? null : new Text(cost, line), line);
    }

    void finish() {
        // A number with no list of its own could as well be a cost, an h or a coordinate.
        for (int vertex = listed.nextClearBit(0); vertex < graph.size(); vertex = listed.nextClearBit(vertex + 1)) {
            if (Graph.isNumber(graph.name(vertex))) {
                throw graph.refuseWithExample(
                        graph.lineOf(vertex),
                        graph.name(vertex) + " stands where a neighbour should; if it is a node, give it a list of its"
                                + " own, which may be empty");
            }
        }
        if (graph.edges.size() == (long) graph.size() * graph.size()
                && graph.edges.stream().anyMatch(edge -> edge.cost() == 0 && edge.from() != edge.to())) {
            throw graph.refuseWithExample(
                    graph.lineOf(0), "every node lists every node, so a 0 could mean no edge; leave those out");
        }
        graph.directed = graph.directed || graph.edges.size() > 2 * Graph.MOST_EDGES_DRAWN || !joinOpposites();
        if (graph.directed) {
            graph.notes.add("each edge goes one way, from a node to a neighbour that it lists");
        }
    }

    /** One line for each road is clearer to draw. It is used only if every node keeps its neighbours and their order. */
    private boolean joinOpposites() {
        List<Edge> written = new ArrayList<>(graph.edges);
        graph.removeOpposites();
        Stream<Edge> bothWays = graph.edges.stream()
                .flatMap(edge -> Stream.of(edge, edge.reversed()).distinct());
        if (byNode(bothWays).equals(byNode(written.stream()))) {
            return true;
        }
        graph.edges.clear();
        graph.edges.addAll(written);
        return false;
    }

    private static Map<Integer, List<Edge>> byNode(Stream<Edge> edges) {
        return edges.collect(Collectors.groupingBy(Edge::from));
    }
}
