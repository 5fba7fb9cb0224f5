package ghostlab.render.diagram;

import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.Palette;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A search's tree, growing downwards. It is laid out for the finished tree, so nodes stay put as the search is stepped. */
public final class TreeDiagram {
    public static final int MAX_NODES = 20_000;

    private final Trace trace;
    private final int root;
    private final List<Node> nodes = new ArrayList<>();

    /** For each node, its place across as a share of the width. */
    private final double[] across;

    private final int leaves;
    private final int deepest;

    /** For the round that a step is in. The trace must have no more than {@link #MAX_NODES} nodes. */
    public TreeDiagram(SearchStep step) {
        trace = step.trace();
        root = step.root();
        for (int id = root;
                id < trace.outcome().generated()
                        && (id == root || !trace.node(id).isRoot());
                id++) {
            nodes.add(trace.node(id));
        }
        int[] widths = new int[nodes.size()];
        for (int at = nodes.size() - 1; at >= 0; at--) {
            widths[at] = Math.max(1, widths[at]);
            if (at > 0) {
                widths[nodes.get(at).parentId() - root] += widths[at];
            }
        }
        leaves = widths[0];
        deepest = nodes.stream().mapToInt(Node::depth).max().orElse(0);
        across = new double[nodes.size()];
        int[] nextFree = new int[nodes.size()];
        for (int at = 0; at < nodes.size(); at++) {
            int parent = nodes.get(at).parentId() - root;
            nextFree[at] = at == 0 ? 0 : nextFree[parent];
            across[at] = (nextFree[at] + widths[at] / 2.0) / leaves;
            if (at > 0) {
                nextFree[parent] += widths[at];
            }
        }
    }

    public boolean isFor(SearchStep step) {
        return step.trace() == trace && step.root() == root;
    }

    private Point2D place(Node node, Rectangle area) {
        return new Point2D.Double(
                area.x + across[node.id() - root] * area.width,
                area.y + (node.depth() + 0.5) * area.height / (deepest + 1));
    }

    private List<Node> grown(SearchStep step) {
        return nodes.subList(0, step.generated() - root);
    }

    /** The state of the node nearest a point, or -1 if none is near enough. */
    public int stateAt(Point point, Rectangle area, SearchStep step) {
        return grown(step).stream()
                .filter(node -> place(node, area).distance(point) < 18)
                .min(Comparator.comparingDouble(node -> place(node, area).distance(point)))
                .map(Node::state)
                .orElse(-1);
    }

    public void paint(Graphics2D g, Rectangle area, SearchStep step, int lit, Look look) {
        Palette palette = look.palette();
        Path2D branches = new Path2D.Double();
        grown(step).stream()
                .skip(1)
                .forEach(node -> branches.append(
                        new Line2D.Double(place(node, area), place(nodes.get(node.parentId() - root), area)), false));
        Draw.draw(g, palette.muted(palette.quiet), new BasicStroke(1), branches);
        Path2D trail = new Path2D.Double();
        for (Node node = step.current(); node != null && node.id() > root; node = nodes.get(node.parentId() - root)) {
            trail.append(new Line2D.Double(place(node, area), place(nodes.get(node.parentId() - root), area)), false);
        }
        Draw.draw(g, palette.warning, Draw.solid(look.px(2.2)), trail);
        double room = (double) area.width / leaves;
        double rise = (double) area.height / (deepest + 1);
        boolean labelled = room > Draw.width(g, "00,00", look.small()) + look.px(4)
                && rise > look.small().getSize() * 1.5;
        double radius = Math.max(1, Math.min(look.px(6), Math.min(room, rise) * 0.4));
        Color closed = palette.muted(palette.accent);
        for (Node node : grown(step)) {
            Point2D at = place(node, area);
            Color colour = node.state() == lit
                    ? palette.good
                    : step.isTaken(node.id()) ? closed : step.isOpen(node.id()) ? palette.text : palette.raised;
            if (labelled) {

                Draw.tag(
                        g,
                        trace.name(node).replaceAll("[()]|(?<=,) ", ""),
                        look.small(),
                        Palette.inkOn(colour),
                        colour,
                        at.getX(),
                        at.getY());
            } else if (radius > 1.5 || !colour.equals(closed)) {
                Draw.fill(
                        g,
                        colour,
                        Draw.disc(at.getX(), at.getY(), node.state() == lit ? Math.max(radius, look.px(5)) : radius));
            }
        }
    }
}
