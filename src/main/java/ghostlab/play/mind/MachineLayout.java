package ghostlab.play.mind;

import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.State;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.words.Words;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graphper.api.Assemble;
import org.graphper.api.Graphviz;
import org.graphper.api.Line;
import org.graphper.api.Node;
import org.graphper.api.attributes.Layout;
import org.graphper.api.attributes.NodeShapeEnum;
import org.graphper.api.attributes.Splines;
import org.graphper.def.FlatPoint;
import org.graphper.draw.DrawGraph;
import org.graphper.draw.ExecuteException;
import org.graphper.draw.LineDrawProp;
import org.graphper.draw.NodeDrawProp;
import org.jspecify.annotations.Nullable;

/** Where a machine's states, arrows and labels go, as graph-support's layered layout places them. */
public final class MachineLayout {
    static final int LINE_HEIGHT = 14;
    private static final int BOX_HEIGHT = 28;
    private static final int MARGIN = 4;

    /** A state, or with no name the "any state" that one arrow starts from. */
    record Box(@Nullable String state, Rectangle2D bounds) {}

    record Route(MachineArrow arrow, Path2D line, Shape head, List<String> label, Point2D labelCentre) {}

    final List<Box> boxes = new ArrayList<>();
    final List<Route> routes = new ArrayList<>();
    private final Machine machine;
    private final DrawGraph placed;
    private final Rectangle extent;

    public MachineLayout(Machine machine) {
        this.machine = machine;
        Graphviz.GraphvizBuilder graph =
                Graphviz.digraph().splines(Splines.SPLINE).nodeSep(0.16).rankSep(0.3);
        Map<String, Node> states = new LinkedHashMap<>();
        machine.states().forEach(state -> states.put(state.name(), node(state.name())));
        states.values().forEach(graph::addNode);
        Map<MachineArrow, Line> lines = new LinkedHashMap<>();
        for (MachineArrow arrow : MachineArrow.of(machine)) {
            Node from = arrow.from() == null ? node(Words.of("arrow.any")) : states.get(arrow.from());
            Line line = Line.builder(from, states.get(arrow.to()))
                    .assemble(room(arrow.label(Look.STANDARD.small())))
                    .build();
            lines.put(arrow, line);
            graph.addLine(line);
        }
        placed = place(graph.build());
        extent = extentOf(placed);
        states.forEach((name, node) -> boxes.add(new Box(name, bounds(node))));
        lines.forEach((arrow, line) -> {
            routes.add(route(arrow, placed.getLineDrawProp(line)));
            if (arrow.from() == null) {
                boxes.add(new Box(null, bounds(line.tail())));
            }
        });
    }

    private static DrawGraph place(Graphviz graph) {
        try {
            return Layout.DOT.getLayoutEngine().layout(graph);
        } catch (ExecuteException failure) {
            throw new IllegalStateException("the state machine could not be laid out", failure);
        }
    }

    /** The library's own bounds have a wide margin, and room for a caption. */
    private static Rectangle extentOf(DrawGraph placed) {
        Path2D all = new Path2D.Double();
        for (NodeDrawProp node : placed.nodes()) {
            all.append(
                    new Rectangle2D.Double(node.getLeftBorder(), node.getUpBorder(), node.getWidth(), node.getHeight()),
                    false);
        }
        for (LineDrawProp line : placed.lines()) {
            line.forEach(point -> all.lineTo(point.getX(), point.getY()));
            FlatPoint centre = line.getLabelCenter();
            FlatPoint size = line.getAssemble().size();
            double left = centre.getX() - size.getWidth() / 2;
            double top = centre.getY() - size.getHeight() / 2;
            all.append(new Rectangle2D.Double(left, top, size.getWidth(), size.getHeight()), false);
        }
        Rectangle extent = all.getBounds();
        extent.grow(MARGIN, MARGIN);
        return extent;
    }

    private static double inches(double pixels) {
        return pixels / Graphviz.PIXEL;
    }

    private static Node node(String name) {
        return Node.builder()
                .shape(NodeShapeEnum.BOX)
                .fixedSize(true)
                .width(inches(Draw.width(name, Look.STANDARD.strong()) + 24))
                .height(inches(BOX_HEIGHT))
                .build();
    }

    private static Assemble room(List<String> label) {
        int width = label.stream()
                .mapToInt(line -> Draw.width(line, Look.STANDARD.small()))
                .max()
                .orElse(1);
        return Assemble.builder()
                .width(inches(width + 8))
                .height(inches(label.size() * LINE_HEIGHT + 2))
                .build();
    }

    private Point2D point(double x, double y) {
        return new Point2D.Double(x - extent.getX(), y - extent.getY());
    }

    private Point2D point(FlatPoint place) {
        return point(place.getX(), place.getY());
    }

    private Rectangle2D bounds(Node node) {
        NodeDrawProp box = placed.getNodeDrawProp(node);
        Point2D corner = point(box.getLeftBorder(), box.getUpBorder());
        return new Rectangle2D.Double(corner.getX(), corner.getY(), box.getWidth(), box.getHeight());
    }

    private Route route(MachineArrow arrow, LineDrawProp spline) {
        List<Point2D> points = spline.stream().map(this::point).toList();
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).getX(), points.get(0).getY());
        int stride = spline.isBesselCurve() ? 3 : 1;
        for (int at = stride; at < points.size(); at += stride) {
            Point2D first = points.get(at - stride + 1);
            Point2D second = points.get(Math.max(at - stride + 1, at - 1));
            Point2D end = points.get(at);
            line.curveTo(first.getX(), first.getY(), second.getX(), second.getY(), end.getX(), end.getY());
        }
        Point2D base = point(spline.getArrowHead().getAxisBegin());
        Point2D tip = point(spline.getArrowHead().getAxisEnd());
        Shape head = Draw.arrowhead(
                tip.getX(), tip.getY(), tip.getX() - base.getX(), tip.getY() - base.getY(), tip.distance(base));
        return new Route(arrow, line, head, arrow.label(Look.STANDARD.small()), point(spline.getLabelCenter()));
    }

    public Dimension size() {
        return extent.getSize();
    }

    public Point2D centreOf(State state) {
        Rectangle2D box = boxes.get(machine.states().indexOf(state)).bounds();
        return new Point2D.Double(box.getCenterX(), box.getCenterY());
    }
}
