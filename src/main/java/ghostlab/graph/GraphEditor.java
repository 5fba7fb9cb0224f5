package ghostlab.graph;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.search.Cost;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The changes that can be made to a graph by hand. Each returns a new query, or refuses with the reason. */
public record GraphEditor(GraphQuery query) {
    /** A start and a goal, with room between them. */
    public static GraphQuery blank(String name) {
        Graph graph =
                new Graph(List.of(new Vertex("S", 0, 0, 150), new Vertex("G", 0, 480, 150)), List.of(), false, false);
        return new GraphQuery(name, "", graph, 0, List.of(1));
    }

    private Graph graph() {
        return query.graph();
    }

    /** The new vertex is the last, and has the first letter that is free. */
    public GraphQuery add(double x, double y) {
        String name = IntStream.iterate(0, number -> number + 1)
                .mapToObj(Names::letters)
                .filter(each -> graph().numberOf(each) < 0)
                .findFirst()
                .orElseThrow();
        return withVertices(vertices -> vertices.add(new Vertex(name, 0, rounded(x), rounded(y))), graph().hasH());
    }

    public GraphQuery move(int vertex, double x, double y) {
        return withVertices(
                vertices -> vertices.set(vertex, vertices.get(vertex).at(rounded(x), rounded(y))), graph().hasH());
    }

    /** To what is worth writing in a file. */
    private static double rounded(double position) {
        return BigDecimal.valueOf(position).round(new MathContext(6)).doubleValue();
    }

    /** Gives a vertex a name and an h as they were typed. With the first h, every other vertex gets 0. */
    public GraphQuery describe(int vertex, String name, String h) {
        Vertex old = graph().vertex(vertex);
        Vertex described =
                new Vertex(Graph.parseName(name), h.isBlank() ? 0 : Graph.parseCost(h, "h"), old.x(), old.y());
        return withVertices(vertices -> vertices.set(vertex, described), graph().hasH() || !h.isBlank());
    }

    public GraphQuery withoutH() {
        return withVertices(vertices -> vertices.replaceAll(vertex -> vertex.withH(0)), false);
    }

    public GraphQuery remove(int vertex) {
        if (vertex == query.start() || query.goals().equals(List.of(vertex))) {
            throw new BadInputException(
                    graph().name(vertex) + " is the " + (vertex == query.start() ? "start" : "only goal")
                            + ". Choose another first, from that node's menu.");
        }
        IntUnaryOperator renumbered = other -> other > vertex ? other - 1 : other;
        List<Vertex> vertices = new ArrayList<>(graph().vertices());
        vertices.remove(vertex);
        List<Edge> edges = graph().edges().stream()
                .filter(edge -> edge.from() != vertex && edge.to() != vertex)
                .map(edge ->
                        new Edge(renumbered.applyAsInt(edge.from()), renumbered.applyAsInt(edge.to()), edge.cost()))
                .toList();
        List<Integer> goals = query.goals().stream()
                .filter(goal -> goal != vertex)
                .map(renumbered::applyAsInt)
                .toList();
        Graph smaller = new Graph(vertices, edges, graph().isDirected(), graph().hasH());
        return query.with(smaller).between(renumbered.applyAsInt(query.start()), goals);
    }

    public GraphQuery startAt(int vertex) {
        return query.between(vertex, query.goals());
    }

    public GraphQuery onlyGoal(int vertex) {
        return query.between(query.start(), List.of(vertex));
    }

    /** Makes a vertex one of the goals, or no longer one. The last goal stays. */
    public GraphQuery toggleGoal(int vertex) {
        List<Integer> goals = new ArrayList<>(query.goals());
        if (!goals.remove(Integer.valueOf(vertex)) || goals.isEmpty()) {
            goals.add(vertex);
        }
        return query.between(query.start(), goals);
    }

    /** The new edge is the last, and costs 1. */
    public GraphQuery connect(int from, int to) {
        return withEdges(edges -> edges.add(new Edge(from, to, Cost.STEP)));
    }

    public GraphQuery setCost(int edge, String cost) {
        Edge old = graph().edges().get(edge);
        return withEdges(edges -> edges.set(edge, new Edge(old.from(), old.to(), Graph.parseCost(cost, "the cost"))));
    }

    public GraphQuery reverse(int edge) {
        return withEdges(edges -> edges.set(edge, edges.get(edge).reversed()));
    }

    public GraphQuery disconnect(int edge) {
        return withEdges(edges -> edges.remove(edge));
    }

    public GraphQuery setDirected(boolean directed) {
        return query.with(new Graph(graph().vertices(), graph().edges(), directed, graph().hasH()));
    }

    private GraphQuery withVertices(Consumer<List<Vertex>> change, boolean hasH) {
        List<Vertex> vertices = new ArrayList<>(graph().vertices());
        change.accept(vertices);
        return query.with(new Graph(vertices, graph().edges(), graph().isDirected(), hasH));
    }

    private GraphQuery withEdges(Consumer<List<Edge>> change) {
        List<Edge> edges = new ArrayList<>(graph().edges());
        change.accept(edges);
        return query.with(new Graph(graph().vertices(), edges, graph().isDirected(), graph().hasH()));
    }
}
