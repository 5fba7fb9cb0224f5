package ghostlab.lab.paths.window;

import ghostlab.graph.Graph;
import ghostlab.graph.Vertex;
import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.draw.CachedLayer;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.Theme;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.GraphDrawing;
import ghostlab.lab.paths.paint.GraphPainter;
import ghostlab.maze.Direction;
import ghostlab.search.Cost;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pane's graph, which can be drawn on. */
public final class GraphBoard extends InteractiveCanvas {
    private final PathSession lab;
    private final int pane;
    private final GraphTools tools;
    private final IntPredicate claimClick;
    private final InlineFields fields = new InlineFields(this);
    private final GraphPointer pointer;
    private final CachedLayer picture = new CachedLayer();
    private final ChangeDetector placed = new ChangeDetector();
    private @Nullable GraphDrawing drawing;

    /** The scene that the open fields belong to. */
    private @Nullable PathScene typedInto;

    GraphBoard(PathSession lab, int pane, GraphTools tools, IntPredicate claimClick) {
        this.lab = lab;
        this.pane = pane;
        this.tools = tools;
        this.claimClick = claimClick;
        pointer = new GraphPointer(this, lab, tools);
        listen("graph.board", pointer);
    }

    private Graph graph() {
        return lab.results().scene().graph().graph();
    }

    Rectangle area() {
        return LegendStrip.areaAbove(lab, this);
    }

    boolean isDrawn() {
        return lab.results().scene().isGraph() && graph().isDrawable();
    }

    /** It measures the legend, so a loop should ask only once. */
    GraphDrawing drawing() {
        AffineTransform view = tools.camera.view(area(), Theme.look());
        if (placed.changed(graph(), view, area(), Theme.look()) || drawing == null) {
            drawing = new GraphDrawing(graph(), view, area(), Theme.look());
        }
        return drawing;
    }

    /** The pixel at the centre of a vertex. */
    public Point pointOf(int vertex) {
        return drawing().pointOf(vertex);
    }

    /** A pixel in the graph's own coordinates. */
    Point2D pointAt(Point2D pixel) {
        return tools.camera.pointAt(pixel, area(), Theme.look());
    }

    GraphTools.Part partAt(Point2D pixel) {
        int vertex = drawing().vertexAt(pixel, 2);
        return new GraphTools.Part(vertex, vertex < 0 ? drawing().edgeAt(pixel) : -1);
    }

    /** Where there is most room for a new vertex. */
    Point2D emptiestPoint() {
        GraphDrawing drawn = drawing();
        Rectangle area = area();
        return pointAt(IntStream.range(0, 25)
                .mapToObj(at -> new Point(area.width * (1 + at % 5) / 6, area.height * (1 + at / 5) / 6))
                .max(Comparator.comparingDouble(spot -> IntStream.range(0, graph().size())
                        .mapToDouble(vertex -> drawn.pointOf(vertex).distance(spot))
                        .min()
                        .orElse(0)))
                .orElseThrow());
    }

    void refresh() {
        if (!lab.scene().equals(typedInto) || !tools.mayEdit()) {
            fields.close();
        }
        repaint();
    }

    void openFields(GraphTools.Part part) {
        typedInto = lab.scene();
        if (part.vertex() >= 0) {
            Vertex vertex = graph().vertices().get(part.vertex());
            fields.open(
                    pointOf(part.vertex()),
                    List.of("graph.name", "graph.h"),
                    List.of(vertex.name(), graph().hasH() ? Cost.exact(vertex.h()) : ""),
                    typed -> tools.change(editor -> editor.describe(part.vertex(), typed.get(0), typed.get(1))));
        } else if (part.edge() >= 0) {
            Rectangle2D label = drawing().link(part.edge()).label();
            fields.open(
                    new Point2D.Double(label.getCenterX(), label.getCenterY()),
                    List.of("graph.cost"),
                    List.of(Cost.exact(graph().edges().get(part.edge()).cost())),
                    typed -> tools.change(editor -> editor.setCost(part.edge(), typed.get(0))));
        }
    }

    /** Says whether what was being typed, if anything, could be taken. */
    boolean finishTyping() {
        return Dialogs.guard(fields::accept);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Draw.smooth(graphics.create());
        Look look = Theme.look();
        PathFrame frame = lab.frame(pane);
        Rectangle area = area();
        if (isDrawn()) {
            GraphDrawing now = drawing();
            Consumer<Graphics2D> painter = layer -> {
                Draw.block(layer, look.palette().floor, 0, 0, area.width, area.height);
                GraphPainter.paint(layer, now, frame, look);
            };
            picture.draw(g, area, painter, now, frame.results(), frame.step(), frame.mistake(), frame.secret());
            paintMarks(g, now, frame.highlight());
        } else {
            GraphPainter.paint(g, area, frame, look);
        }
        LegendStrip.paint(g, frame, this, area);
        g.dispose();
    }

    private void paintMarks(Graphics2D g, GraphDrawing now, int lit) {
        Palette palette = Theme.palette();
        GraphTools.Part selected = tools.selected();
        Stroke stroke = Draw.solid(Theme.look().px(2));
        int gap = Theme.look().px(3);
        if (lit >= 0) {
            Draw.draw(g, palette.accent, stroke, now.around(lit, gap));
        }
        if (selected.vertex() >= 0) {
            Draw.draw(g, palette.good, stroke, now.around(selected.vertex(), gap));
        } else if (selected.edge() >= 0) {
            Draw.draw(g, palette.good, stroke, now.link(selected.edge()).label());
        }
        pointer.paint(g);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int vertex = isDrawn() && !fields.isOpen() ? partAt(event.getPoint()).vertex() : -1;
        return vertex < 0 ? null : "\u200B" + lab.frame(pane).about(vertex);
    }

    /** Answers with a vertex, if a question or an exercise is waiting for one. */
    boolean answerWith(int vertex) {
        if (claimClick.test(vertex)) {
            return true;
        }
        lab.attempt(exercise -> exercise.pick(vertex));
        return lab.exercise() != null;
    }

    void openMenu(GraphTools.Part part, Point at) {
        if (tools.mayEdit()) {
            tools.select(part);
            new Menu("", () -> tools.menuFor(part, pointAt(at))).popUp(this, at.x, at.y);
        }
    }

    @Override
    protected void zoom(double factor) {
        if (factor == 0) {
            tools.camera.fit(graph());
        } else {
            tools.camera.zoomAt(
                    factor, new Point2D.Double(area().getCenterX(), area().getCenterY()), area(), Theme.look());
        }
        tools.repaintAll();
    }

    @Override
    public void reset() {
        tools.select(GraphTools.Part.NONE);
        zoom(0);
    }

    private int cursor() {
        return tools.selected().vertex() >= 0
                ? tools.selected().vertex()
                : lab.results().scene().graph().start();
    }

    /** To the nearest vertex that way, counting a step sideways as three. */
    @Override
    protected void moveCursor(Direction way) {
        if (!isDrawn()) {
            return;
        }
        GraphDrawing drawn = drawing();
        Point from = pointOf(cursor());
        ToIntFunction<Integer> ahead =
                vertex -> (drawn.pointOf(vertex).x - from.x) * way.dx + (drawn.pointOf(vertex).y - from.y) * way.dy;
        ToIntFunction<Integer> aside = vertex ->
                Math.abs((drawn.pointOf(vertex).x - from.x) * way.dy + (drawn.pointOf(vertex).y - from.y) * way.dx);
        int next = tools.selected().vertex() < 0
                ? cursor()
                : IntStream.range(0, graph().size())
                        .boxed()
                        .filter(vertex -> ahead.applyAsInt(vertex) > 0)
                        .min(Comparator.comparingInt(vertex -> ahead.applyAsInt(vertex) + 3 * aside.applyAsInt(vertex)))
                        .orElse(cursor());
        if (!area().contains(pointOf(next))) {
            tools.camera.lookAt(
                    graph().vertices().get(next).x(),
                    graph().vertices().get(next).y());
        }
        tools.select(new GraphTools.Part(next, -1));
    }

    @Override
    protected void clickCursor() {
        if (isDrawn() && !answerWith(cursor()) && tools.mayEdit()) {
            tools.type(new GraphTools.Part(cursor(), -1));
        }
    }

    @Override
    protected void openMenuAtCursor() {
        if (isDrawn()) {
            openMenu(new GraphTools.Part(cursor(), -1), pointOf(cursor()));
        }
    }
}
