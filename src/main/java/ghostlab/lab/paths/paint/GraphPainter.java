package ghostlab.lab.paths.paint;

import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.HeuristicAudit;
import ghostlab.graph.Vertex;
import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Lens;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.search.Algorithm;
import ghostlab.search.BothWays;
import ghostlab.search.Cost;
import ghostlab.search.Move;
import ghostlab.search.Strategy;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints a search of a graph. */
public final class GraphPainter {
    private final Graphics2D g;
    private final GraphDrawing drawing;
    private final PathFrame frame;
    private final SearchStep step;
    private final Graph graph;
    private final Palette palette;
    private final double type;
    private final boolean showsSets;
    private final boolean isSlide;
    private final List<Rectangle2D> badges = new ArrayList<>();

    private GraphPainter(Graphics2D g, GraphDrawing drawing, PathFrame frame, Look look) {
        this.g = g;
        this.drawing = drawing;
        this.frame = frame;
        step = frame.step();
        graph = drawing.graph();
        palette = look.palette();
        isSlide = look.projector();
        type = Math.max(6, drawing.type());
        showsSets = frame.scene().overlays().contains(Overlay.SETS)
                && !frame.scene().lens().hidesSearch();
    }

    /** The whole graph, fitted to an area. */
    public static void paint(Graphics2D g, Rectangle area, PathFrame frame, Look look) {
        Graph graph = frame.scene().graph().graph();
        Draw.block(g, look.palette().floor, area);
        if (graph.isDrawable()) {
            paint(g, new GraphDrawing(graph, GraphCamera.fitting(graph).view(area, look), area, look), frame, look);
            return;
        }
        List<String> lines = Draw.wrap(
                Words.of("graph.too-large", Graph.MOST_VERTICES_DRAWN, Graph.MOST_EDGES_DRAWN),
                look.body(),
                area.width * 4 / 5);
        for (int line = 0; line < lines.size(); line++) {
            double down = look.px(18) * (line - lines.size() / 2.0);
            Draw.label(g, lines.get(line), look.body(), look.palette().quiet, area, down);
        }
    }

    public static void paint(Graphics2D g, GraphDrawing drawing, PathFrame frame, Look look) {
        GraphPainter painter = new GraphPainter(g, drawing, frame, look);
        painter.paintEdges();
        IntStream.range(0, painter.graph.size()).forEach(painter::paintVertex);
        painter.paintBadges();
    }

    /** The edge by which a node was reached. Of several between the same vertices, it is one that costs what g rose by. */
    private Edge edgeTo(Node node) {
        Node parent = step.trace().node(node.parentId());
        Edge edge = new Edge(step.trace().place(parent), step.trace().place(node), node.g() - parent.g());
        return isFromGoal(node) ? edge.reversed() : edge;
    }

    private boolean isFromGoal(Node node) {
        return step.trace().problem() instanceof BothWays problem && problem.isBackward(node.state());
    }

    /** The side of the search that a vertex is shown for. Where two sides have reached it, that is the start's. */
    private SearchStep sideAt(int vertex) {
        return step.trace().problem() instanceof BothWays && step.nodeAt(vertex) == null ? step.backwardSide() : step;
    }

    private Set<Edge> treeEdges() {
        return IntStream.range(0, showsSets ? graph.size() : 0)
                .mapToObj(vertex -> sideAt(vertex).nodeAt(vertex))
                .filter(node -> node != null && !node.isRoot())
                .map(this::edgeTo)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Set<Edge> pathEdges() {
        Set<Edge> path = new HashSet<>();
        Trace trace = step.trace();
        if (!step.isFinished() || !frame.scene().overlays().contains(Overlay.PATH)) {
            return path;
        }
        if (trace.ran().isForeign() || trace.problem() instanceof BothWays) {
            int[] states = trace.path();
            IntStream.range(1, states.length)
                    .forEach(at -> Stream.of(trace.problem().moves(states[at - 1]))
                            .filter(move -> move.from(states[at - 1]) == states[at])
                            .min(Comparator.comparingLong(Move::cost))
                            .ifPresent(move -> path.add(new Edge(states[at - 1], states[at], move.cost()))));
            return path;
        }
        for (Node node = step.current(); node != null && !node.isRoot(); node = trace.node(node.parentId())) {
            path.add(edgeTo(node));
        }
        return path;
    }

    /** Takes an edge out of a set, so that its twin is not marked too. */
    private boolean take(Set<Edge> marked, Edge edge) {
        return marked.remove(edge) || (!graph.isDirected() && marked.remove(edge.reversed()));
    }

    private void paintEdges() {
        Set<Edge> tree = treeEdges();
        Set<Edge> path = pathEdges();
        HeuristicAudit audit = frame.audit();
        Set<Edge> faults = new HashSet<>(audit == null ? List.of() : audit.inconsistencies());
        List<Color> inks = new ArrayList<>();
        for (int at = 0; at < graph.edges().size(); at++) {
            Edge edge = graph.edges().get(at);
            Link link = drawing.link(at);
            boolean onPath = take(path, edge);
            boolean inTree = take(tree, edge);
            if (take(faults, edge)) {
                Draw.draw(g, Palette.fade(palette.warning, 0.45), Draw.solid(type * 0.75), link.line());
            }
            Color colour =
                    onPath ? palette.text : inTree ? palette.accent : Palette.mix(palette.floor, palette.quiet, 0.6f);
            Draw.draw(g, colour, new BasicStroke((float) (type * (onPath ? 0.26 : inTree ? 0.17 : 0.09))), link.line());
            if (graph.isDirected()) {
                Draw.fill(g, colour, link.arrowhead(type * (onPath ? 0.85 : 0.7)));
            }
            inks.add(onPath || inTree ? palette.text : palette.quiet);
        }
        for (int at = 0; at < inks.size() && drawing.hasLabels(); at++) {
            write(drawing.link(at).label(), Cost.format(graph.edges().get(at).cost()), inks.get(at), palette.floor);
        }
    }

    private void write(Rectangle2D box, String number, Color ink, Color patch) {
        Draw.fill(g, patch, Draw.rounded(box.getX(), box.getY(), box.getWidth(), box.getHeight(), type * 0.25));
        Draw.write(g, number, Fonts.mono(type * 0.92), ink, box.getCenterX(), box.getCenterY(), 0.5);
    }

    private void paintVertex(int vertex) {
        RoundRectangle2D shape = drawing.shape(vertex);
        Node current = step.current();
        boolean inHand = showsSets && current != null && step.trace().place(current) == vertex;
        SearchStep.Status status = showsSets ? sideAt(vertex).status(vertex) : SearchStep.Status.UNSEEN;
        Node reached = sideAt(vertex).nodeAt(vertex);
        Color side = reached != null && isFromGoal(reached) ? palette.goal : palette.accent;
        Color outline = step.trace().problem() instanceof BothWays ? side : palette.text;
        boolean open = status == SearchStep.Status.OPEN;
        Color fill = status == SearchStep.Status.CLOSED
                ? (isSlide ? palette.vivid(side) : palette.muted(side))
                : palette.panel;
        Color ink = status == SearchStep.Status.CLOSED
                ? Palette.inkOn(fill)
                : open || inHand || !showsSets ? palette.text : palette.quiet;
        Draw.fill(g, fill, shape);
        if (inHand || status != SearchStep.Status.CLOSED) {
            Stroke stroke = Draw.solid(type * (inHand ? 0.22 : open ? 0.15 : 0.09));
            Draw.draw(g, inHand ? palette.taken : open ? outline : palette.block, stroke, shape);
        }
        HeuristicAudit audit = frame.audit();
        if (audit != null && graph.vertices().get(vertex).h() > audit.trueCost(vertex) && audit.trueCost(vertex) >= 0) {
            ring(vertex, Palette.fade(palette.warning, 0.6), 0.36, 0.34);
        }
        if (showsSets
                && step.meeting()
                        .filter(best -> step.trace().node(best.forward()).state() == vertex)
                        .isPresent()) {
            ring(vertex, palette.good, 0.18, 0.3);
        }
        writeName(vertex, ink);
    }

    /** The width and the gap are in sizes of the type. */
    private void ring(int vertex, Color colour, double width, double gap) {
        Draw.draw(g, colour, Draw.solid(type * width), drawing.around(vertex, type * gap));
    }

    private void writeName(int vertex, Color ink) {
        RoundRectangle2D shape = drawing.shape(vertex);
        Vertex named = graph.vertices().get(vertex);
        if (drawing.hasLabels()) {
            Draw.label(g, GraphDrawing.name(named), Fonts.bold(type), ink, shape, drawing.showsH() ? -type * 0.5 : 0);
        }
        if (drawing.showsH()) {
            Trace trace = step.trace();
            boolean isStudents = ConfiguredSearch.of(trace).estimate() == HeuristicKind.PROGRAM;
            String h = frame.withholds(vertex) && !trace.problem().isGoal(vertex)
                    ? "?"
                    : Cost.format(isStudents ? trace.ran().heuristic().from(vertex) : named.h());
            Draw.label(g, Words.of("graph.h-label", h), Fonts.plain(type * 0.85), ink, shape, type * 0.62);
        }
    }

    private void paintBadges() {
        GraphQuery query = frame.scene().graph();
        paintEnd(query.start(), Words.of("lab.start-letter"), palette.good);
        query.goals().forEach(goal -> paintEnd(goal, Words.of("lab.goal-letter"), palette.goal));
        for (int vertex = 0; vertex < graph.size() && drawing.hasLabels(); vertex++) {
            String value = valueOf(vertex);
            if (!value.isEmpty()) {
                String text = frame.withholds(vertex) ? "?" : value;
                boolean closed = showsSets
                        && (sideAt(vertex).status(vertex) == SearchStep.Status.CLOSED
                                || sideAt(vertex).nodeAt(vertex) == null);
                Rectangle2D box = place(vertex, (0.56 * text.length() + 0.6) * type, 1.3 * type);
                write(box, text, closed ? palette.text : palette.floor, closed ? palette.raised : palette.text);
            }
        }
        if (frame.fault() >= 0) {
            ring(frame.fault(), palette.warning, 0.2, 0.2);
            write(place(frame.fault(), 1.4 * type, 1.3 * type), "✕", palette.floor, palette.warning);
        }
    }

    /** What a vertex's badge says, or nothing if it has none. */
    private String valueOf(int vertex) {
        if (frame.scene().lens() == Lens.TRUE_DISTANCE) {
            return frame.results().trueCost(vertex) < 0
                    ? "∞"
                    : Cost.format(frame.results().trueCost(vertex));
        }
        Node node = sideAt(vertex).nodeAt(vertex);
        boolean everywhere = frame.scene().overlays().contains(Overlay.VALUES);
        if (node == null && everywhere && graph.hasH() && !drawing.showsH()) {
            return Words.of(
                    "graph.h-label", Cost.format(graph.vertices().get(vertex).h()));
        }
        if (node == null || !(everywhere || (showsSets && sideAt(vertex).status(vertex) != SearchStep.Status.CLOSED))) {
            return "";
        }
        List<String> values = SearchWords.values(step.trace().strategy().algorithm(), node);
        boolean isSum = values.size() == 3 && step.trace().strategy().weight() == Strategy.PLAIN_WEIGHT;
        return (everywhere && isSum ? values.get(0) + "+" + values.get(1) + "=" : "") + values.get(values.size() - 1);
    }

    private Rectangle2D place(int vertex, double width, double height) {
        Rectangle2D box = drawing.beside(vertex, width, height, badges);
        badges.add(box);
        return box;
    }

    private void paintEnd(int vertex, String letter, Color colour) {
        double radius = Math.max(7, type * 0.72);
        Rectangle2D box = place(vertex, 2 * radius, 2 * radius);
        Draw.fill(g, colour, Draw.disc(box.getCenterX(), box.getCenterY(), radius));
        Draw.write(g, letter, Fonts.bold(radius * 1.3), Palette.inkOn(colour), box.getCenterX(), box.getCenterY(), 0.5);
    }

    public static BoardLegend key(PathFrame frame, Palette palette) {
        PathScene scene = frame.scene();
        BoardLegend key = new BoardLegend();
        if (scene.lens() == Lens.TRUE_DISTANCE) {
            key.addSquare(Words.of("key.true-cost"), palette.text);
        } else if (scene.overlays().contains(Overlay.SETS)) {
            key.addSearch(frame.step().trace().strategy(), palette.accent, scene.overlays())
                    .addTaken()
                    .addLine(Words.of("key.reached-by"), palette.accent);
            if (frame.step().trace().problem() instanceof BothWays) {
                key.addMethod(Algorithm.BIDIRECTIONAL, false, palette.accent, palette);
            }
        }
        HeuristicAudit audit = frame.audit();
        return audit == null || audit.isConsistent()
                ? key
                : key.addSquare(Words.of("key.h-fault"), Palette.fade(palette.warning, 0.6));
    }
}
