package ghostlab.graph;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphper.api.Graphviz;
import org.graphper.api.Line;
import org.graphper.api.Node;
import org.graphper.api.attributes.Layout;
import org.graphper.api.attributes.Rankdir;
import org.graphper.api.attributes.Splines;
import org.graphper.draw.DrawGraph;
import org.graphper.draw.ExecuteException;
import org.graphper.draw.NodeDrawProp;
import org.jgrapht.alg.drawing.FRLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.model.Box2D;
import org.jgrapht.alg.drawing.model.LayoutModel2D;
import org.jgrapht.alg.drawing.model.MapLayoutModel2D;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** Places a graph's vertices: a small one in layers from its start, as exams draw them, and a larger one by forces. */
public final class GraphLayout {
    private static final int MOST_IN_LAYERS = 40;

    private GraphLayout() {}

    /** Leaves alone a graph that has positions, or that is too large to draw. */
    public static GraphQuery ifNeeded(GraphQuery query) {
        boolean placed = query.graph().vertices().stream().anyMatch(vertex -> vertex.x() != 0 || vertex.y() != 0);
        return placed ? query : afresh(query);
    }

    public static GraphQuery afresh(GraphQuery query) {
        Graph graph = query.graph();
        if (!graph.isDrawable()) {
            return query;
        }
        SimpleGraph<Integer, DefaultEdge> joined = new SimpleGraph<>(DefaultEdge.class);
        IntStream.range(0, graph.size()).forEach(joined::addVertex);
        graph.edges().stream()
                .filter(edge -> edge.from() != edge.to())
                .forEach(edge -> joined.addEdge(edge.from(), edge.to()));
        boolean small = graph.size() <= MOST_IN_LAYERS && joined.edgeSet().size() <= 2 * MOST_IN_LAYERS;
        List<Vertex> placed = small ? inLayers(query, joined) : byForces(graph, joined);
        return query.with(new Graph(placed, graph.edges(), graph.isDirected(), graph.hasH()));
    }

    private static List<Vertex> inLayers(GraphQuery query, SimpleGraph<Integer, DefaultEdge> joined) {
        Graph graph = query.graph();
        var fromStart = new org.jgrapht.alg.shortestpath.BFSShortestPath<>(joined).getPaths(query.start());
        IntToDoubleFunction depth =
                vertex -> fromStart.getWeight(vertex) + (query.goals().contains(vertex) ? 0.5 : 0);
        List<Node> nodes = Stream.generate(() ->
                        Node.builder().fixedSize(true).width(0.6).height(0.6).build())
                .limit(graph.size())
                .toList();
        Graphviz.GraphvizBuilder picture = Graphviz.digraph()
                .rankdir(Rankdir.LR)
                .splines(Splines.NONE)
                .nodeSep(0.6)
                .rankSep(0.8);
        nodes.forEach(picture::addNode);
        for (DefaultEdge edge : joined.edgeSet()) {
            int one = joined.getEdgeSource(edge);
            int other = joined.getEdgeTarget(edge);
            int order = Double.compare(depth.applyAsDouble(one), depth.applyAsDouble(other));
            // An edge between two vertices of one depth must not push either into the next layer.
            picture.addLine(Line.builder(nodes.get(order > 0 ? other : one), nodes.get(order > 0 ? one : other))
                    .minlen(order == 0 ? 0 : 1)
                    .build());
        }
        try {
            DrawGraph placed = Layout.DOT.getLayoutEngine().layout(picture.build());
            List<NodeDrawProp> boxes =
                    nodes.stream().map(placed::getNodeDrawProp).toList();
            return moved(graph, at -> boxes.get(at).getX(), at -> boxes.get(at).getY());
        } catch (ExecuteException failure) {
            throw new IllegalStateException("the graph could not be laid out", failure);
        }
    }

    private static List<Vertex> byForces(Graph graph, SimpleGraph<Integer, DefaultEdge> joined) {
        double side = 100 * Math.sqrt(graph.size());
        LayoutModel2D<Integer> places = new MapLayoutModel2D<>(Box2D.of(1.5 * side, side));
        new FRLayoutAlgorithm2D<Integer, DefaultEdge>(Math.min(400, 40_000 / graph.size()), 0.35, new Random(1))
                .layout(joined, places);
        return moved(graph, at -> places.get(at).getX(), at -> places.get(at).getY());
    }

    private static List<Vertex> moved(Graph graph, IntToDoubleFunction x, IntToDoubleFunction y) {
        return IntStream.range(0, graph.size())
                .mapToObj(at -> graph.vertex(at).at(Math.rint(x.applyAsDouble(at)), Math.rint(y.applyAsDouble(at))))
                .toList();
    }
}
