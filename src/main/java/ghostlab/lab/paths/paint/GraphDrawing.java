package ghostlab.lab.paths.paint;

import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.Vertex;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.search.Cost;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a graph's vertices, edges and labels lie in an area. The type is as large as leaves them clear of each other. */
public final class GraphDrawing {
    /** In a larger graph, edges and labels are not moved out of each other's way. */
    private static final int MOST_EDGES_TIDIED = 200;

    private static final int SMALLEST_TYPE = 8;
    private static final int LONGEST_NAME = 22;
    private static final double ONE_LINE = 1.8;
    private static final double TWO_LINES = 3;

    /** The corners and sides at which a badge may stand, the best first. */
    private static final int[][] SIDES = {{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}};

    private final Graph graph;
    private final Rectangle area;
    private final List<Point2D> centres;
    private final double[] nameWidths;
    private final boolean showsH;
    private final double type;
    private final List<RoundRectangle2D> shapes;
    private final List<Link> links = new ArrayList<>();

    public GraphDrawing(Graph graph, AffineTransform view, Rectangle area, Look look) {
        this.graph = graph;
        this.area = area;
        centres = graph.vertices().stream()
                .map(vertex -> view.transform(new Point2D.Double(vertex.x(), vertex.y()), null))
                .toList();
        nameWidths =
                graph.vertices().stream().mapToDouble(GraphDrawing::nameWidth).toArray();
        boolean small = graph.size() <= 60;
        double largest = Math.min(look.px(19), Math.max(look.px(13), Math.min(area.width / 30.0, area.height / 18.0)));
        showsH = graph.hasH() && roomiestType(true) >= (graph.size() <= 12 ? 0 : look.px(11.5));
        type = Math.max(small ? Math.max(9, look.px(6.5)) : 1, Math.min(largest, roomiestType(showsH)));
        shapes = IntStream.range(0, graph.size()).mapToObj(this::shapeFor).toList();
        route();
    }

    static String name(Vertex vertex) {
        return vertex.name().length() > LONGEST_NAME
                ? vertex.name().substring(0, LONGEST_NAME - 1) + "…"
                : vertex.name();
    }

    /** In sizes of the type, as the other widths and heights here are. */
    static double nameWidth(Vertex vertex) {
        return Draw.width(name(vertex), Fonts.bold(100)) / 100.0;
    }

    private double height(int vertex, boolean withH) {
        return withH ? TWO_LINES : nameWidths[vertex] < 1.6 ? 2.2 : ONE_LINE;
    }

    private double width(int vertex, boolean withH) {
        double h =
                withH ? 0.5 * (2 + Cost.format(graph.vertices().get(vertex).h()).length()) : 0;
        return Math.max(height(vertex, withH), Math.max(nameWidths[vertex], h) + (withH ? 1.4 : 1.1));
    }

    private static double costWidth(Edge edge) {
        return 0.56 * Cost.format(edge.cost()).length() + 0.4;
    }

    /** The largest type at which vertices keep apart and edges have room for their costs. In a big graph a few may touch. */
    private double roomiestType(boolean withH) {
        double[] widths = IntStream.range(0, graph.size())
                .mapToDouble(vertex -> width(vertex, withH))
                .toArray();
        double[] fitting = new double[graph.size()];
        Arrays.fill(fitting, Double.MAX_VALUE);
        for (int one = 0; one < graph.size(); one++) {
            for (int other = 0; other < one; other++) {
                fitting[one] = Math.min(
                        fitting[one],
                        fit(one, other, (widths[one] + widths[other]) / 2 + 0.3, height(one, withH) + 0.3));
            }
        }
        for (Edge edge : graph.edges()) {
            int to = edge.to();
            if (edge.from() != to) {
                double across = (widths[edge.from()] + widths[to]) / 2 + costWidth(edge);
                fitting[to] = Math.min(fitting[to], fit(edge.from(), to, across, height(to, withH) + 1.1));
            }
        }
        Arrays.sort(fitting);
        return fitting[graph.size() / 31];
    }

    private double fit(int one, int other, double across, double down) {
        return Math.max(
                Math.abs(centres.get(one).getX() - centres.get(other).getX()) / across,
                Math.abs(centres.get(one).getY() - centres.get(other).getY()) / down);
    }

    private RoundRectangle2D shapeFor(int vertex) {
        double height = hasLabels() ? type * height(vertex, showsH) : Math.max(5, 1.6 * type);
        double width = hasLabels() ? type * width(vertex, showsH) : height;
        Point2D centre = centres.get(vertex);
        return new RoundRectangle2D.Double(
                centre.getX() - width / 2, centre.getY() - height / 2, width, height, height, height);
    }

    private boolean isTidied() {
        return hasLabels() && graph.edges().size() <= MOST_EDGES_TIDIED;
    }

    /** Edges between the same two vertices fan out. */
    private void route() {
        Function<Edge, List<Integer>> ends =
                edge -> List.of(Math.min(edge.from(), edge.to()), Math.max(edge.from(), edge.to()));
        Map<List<Integer>, Long> twins =
                graph.edges().stream().collect(Collectors.groupingBy(ends, Collectors.counting()));
        Map<List<Integer>, Integer> routed = new HashMap<>();
        List<CubicCurve2D> lines = new ArrayList<>();
        for (Edge edge : graph.edges()) {
            int rank = routed.merge(ends.apply(edge), 1, Integer::sum) - 1;
            double bend = (rank - (twins.getOrDefault(ends.apply(edge), 1L) - 1) / 2.0) * 2 * type;
            lines.add(
                    edge.from() == edge.to()
                            ? Link.loop(shapes.get(edge.from()), (1.6 + 1.2 * rank) * type)
                            : lineFor(edge, edge.from() < edge.to() ? bend : -bend));
        }
        for (int edge = 0; edge < lines.size(); edge++) {
            links.add(new Link(lines.get(edge), labelFor(edge, lines)));
        }
    }

    /** It bends round a vertex that lies in its way, or it would seem to end there. */
    private CubicCurve2D lineFor(Edge edge, double bend) {
        List<CubicCurve2D> tries = DoubleStream.of(0, 2.6, -2.6, 4.4, -4.4)
                .limit(isTidied() ? 5 : 1)
                .mapToObj(more -> Link.between(shapes.get(edge.from()), shapes.get(edge.to()), bend + more * type))
                .toList();
        return tries.stream()
                .filter(line -> isTidied()
                        && IntStream.range(0, graph.size())
                                .noneMatch(other ->
                                        other != edge.from() && other != edge.to() && Link.crosses(line, core(other))))
                .findFirst()
                .orElse(tries.get(0));
    }

    private Rectangle2D core(int vertex) {
        Rectangle2D box = shapes.get(vertex).getBounds2D();
        return new Rectangle2D.Double(
                box.getX() + type / 3,
                box.getY() + type / 3,
                box.getWidth() - type * 2 / 3,
                box.getHeight() - type * 2 / 3);
    }

    private Rectangle2D labelFor(int edge, List<CubicCurve2D> lines) {
        double width = costWidth(graph.edges().get(edge)) * type;
        return DoubleStream.of(0.5, 0.38, 0.62, 0.27, 0.73)
                .limit(isTidied() ? 5 : 1)
                .mapToObj(share -> Link.along(lines.get(edge), share))
                .<Rectangle2D>map(
                        at -> new Rectangle2D.Double(at.getX() - width / 2, at.getY() - type * 0.55, width, type * 1.1))
                .min(Comparator.comparingLong(box -> clutter(box, -1)
                        + lines.stream().filter(line -> Link.crosses(line, box)).count()))
                .orElseThrow();
    }

    /** How much a box would hide of the vertices but one, and of the costs. */
    private long clutter(Rectangle2D box, int but) {
        IntStream hidden = IntStream.range(0, graph.size())
                .filter(at -> at != but && shapes.get(at).intersects(box));
        return 4
                * (hidden.count()
                        + links.stream()
                                .map(Link::label)
                                .filter(box::intersects)
                                .count());
    }

    /** A place beside a vertex for something of this size, which hides as little as it can. */
    public Rectangle2D beside(int vertex, double width, double height, List<Rectangle2D> taken) {
        RoundRectangle2D shape = shapes.get(vertex);
        return Stream.of(SIDES)
                .limit(isTidied() ? SIDES.length : 1)
                .<Rectangle2D>map(side -> {
                    double tuck = side[0] * side[1] == 0 ? 0.1 * type : 0.25 * shape.getHeight();
                    return new Rectangle2D.Double(
                            shape.getCenterX() - width / 2 + side[0] * ((shape.getWidth() + width) / 2 - tuck),
                            shape.getCenterY() - height / 2 + side[1] * ((shape.getHeight() + height) / 2 - tuck),
                            width,
                            height);
                })
                .min(Comparator.comparingLong(box -> clutter(box, vertex)
                        + (area.contains(box) ? 0 : 9)
                        + 5 * taken.stream().filter(box::intersects).count()
                        + links.stream()
                                .filter(link -> Link.crosses(link.line(), box))
                                .count()))
                .orElseThrow();
    }

    /** False where the vertices are too close for any text, and are dots. */
    public boolean hasLabels() {
        return type >= SMALLEST_TYPE;
    }

    public boolean showsH() {
        return showsH && hasLabels();
    }

    /** The size of the names, in pixels. */
    public double type() {
        return type;
    }

    public Graph graph() {
        return graph;
    }

    public RoundRectangle2D shape(int vertex) {
        return shapes.get(vertex);
    }

    /** The pixel at the centre of a vertex. */
    public Point pointOf(int vertex) {
        return new Point((int) shape(vertex).getCenterX(), (int) shape(vertex).getCenterY());
    }

    /** A vertex's shape, so many pixels larger all round. */
    public RoundRectangle2D around(int vertex, double gap) {
        RoundRectangle2D shape = shapes.get(vertex);
        double height = shape.getHeight() + 2 * gap;
        return new RoundRectangle2D.Double(
                shape.getX() - gap, shape.getY() - gap, shape.getWidth() + 2 * gap, height, height, height);
    }

    public Link link(int edge) {
        return links.get(edge);
    }

    /** The nearest vertex that is at a pixel or within so many of it, or -1. */
    public int vertexAt(Point2D pixel, double reach) {
        return IntStream.range(0, graph.size())
                .filter(vertex -> around(vertex, reach).contains(pixel))
                .boxed()
                .min(Comparator.comparingDouble(vertex -> centres.get(vertex).distance(pixel)))
                .orElse(-1);
    }

    /** The edge whose cost or line is at a pixel, or -1. */
    public int edgeAt(Point2D pixel) {
        Rectangle2D near = new Rectangle2D.Double(pixel.getX() - 4, pixel.getY() - 4, 8, 8);
        return IntStream.concat(
                        IntStream.range(0, links.size())
                                .filter(edge ->
                                        hasLabels() && links.get(edge).label().intersects(near)),
                        IntStream.range(0, links.size())
                                .filter(edge -> Link.crosses(links.get(edge).line(), near)))
                .findFirst()
                .orElse(-1);
    }
}
