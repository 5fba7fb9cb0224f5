package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.TreeLayout;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.search.Algorithm;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A search's tree at one step, growing downwards, with a name and a value on every node. In a large tree, the branches
 * off the route to the node in hand start folded.
 */
public final class SearchTreeDiagram {
    public static final int MAX_NODES = 20_000;
    private static final int MOST_UNFOLDED = 40;
    private static final int BOX_HEIGHT = 32;
    private static final int ROW_HEIGHT = 48;
    private static final int GAP = 6;

    private final SearchStep step;
    private final List<Node> nodes;
    private final int root;
    private final int boxWidth;
    private final TreeLayout layout;
    private final BitSet onRoute = new BitSet();
    private final BitSet repeated = new BitSet();
    private final BitSet folded = new BitSet();

    /** {@code choices} says, by node, where the user has folded or unfolded a branch. */
    public SearchTreeDiagram(SearchStep step, Map<Integer, Boolean> choices) {
        this.step = step;
        root = step.root();
        nodes = IntStream.range(root, step.generated())
                .mapToObj(step.trace()::node)
                .toList();

        for (int at = focus().id() - root; at >= 0; at = parent(at)) {
            onRoute.set(at);
        }
        Set<Integer> states = new HashSet<>();
        for (int at = 0; at < nodes.size(); at++) {
            repeated.set(at, !states.add(nodes.get(at).state()));
            boolean leavesRoute = !onRoute.get(at) && (isRoot(at) || onRoute.get(parent(at)));
            folded.set(at, choices.getOrDefault(root + at, nodes.size() > MOST_UNFOLDED && leavesRoute));
        }
        layout = new TreeLayout(nodes.size(), this::parent, folded::get);
        Font font = Look.STANDARD.small();
        boxWidth = 12
                + layout.shown()
                        .map(at -> Math.max(Draw.width(name(at), font), Draw.width(value(at), font)))
                        .max()
                        .orElse(0);
    }

    private int parent(int at) {
        return Math.max(-1, nodes.get(at).parentId() - root);
    }

    /** A search from both ends has two. */
    private boolean isRoot(int at) {
        return parent(at) < 0;
    }

    /** A round need not begin at the start. */
    private int row(int at) {
        return nodes.get(at).depth() - nodes.get(0).depth();
    }

    private Node focus() {
        Node current = step.current();
        return current == null || current.id() < root ? nodes.get(0) : current;
    }

    private String name(int at) {
        String name = step.trace().name(nodes.get(at));
        return repeated.get(at) ? Words.of("tree.repeated", name) : name;
    }

    private String value(int at) {
        Algorithm algorithm = step.trace().strategy().algorithm();
        int last = SearchWords.valueNames(algorithm).size() - 1;
        return SearchWords.valueNames(algorithm).get(last) + " "
                + SearchWords.values(algorithm, nodes.get(at)).get(last);
    }

    private Rectangle2D box(int at) {
        double middle = GAP / 2.0 + layout.middle(at) * (boxWidth + GAP);
        return new Rectangle2D.Double(middle - boxWidth / 2.0, GAP + row(at) * ROW_HEIGHT, boxWidth, BOX_HEIGHT);
    }

    public Dimension size() {
        int deepest = layout.shown().map(this::row).max().orElse(0);
        return new Dimension(layout.columns() * (boxWidth + GAP) + GAP, (deepest + 1) * ROW_HEIGHT + GAP);
    }

    /** The middle of the node in hand. */
    public Point2D focusPoint() {
        return centreOf(focus());
    }

    public Point2D centreOf(Node node) {
        Rectangle2D box = box(node.id() - root);
        return new Point2D.Double(box.getCenterX(), box.getCenterY());
    }

    public Optional<Node> nodeAt(Point2D point) {
        return layout.shown()
                .filter(at -> box(at).contains(point))
                .mapToObj(nodes::get)
                .findFirst();
    }

    public boolean isFolded(Node node) {
        return folded.get(node.id() - root);
    }

    /** In the diagram's own units, so the look must have a scale of 1. */
    public void paint(Graphics2D g, int lit, Look look) {
        Palette palette = look.palette();
        Rectangle clip = g.getClipBounds();
        layout.shown().filter(at -> !isRoot(at)).forEach(at -> {
            Line2D branch = Draw.branch(box(parent(at)), box(at));
            boolean bold = onRoute.get(at);
            if (branch.intersects(clip)) {
                Draw.draw(g, bold ? palette.taken : palette.quiet, Draw.solid(bold ? 2.2 : 1), branch);
            }
        });
        clip.grow(0, ROW_HEIGHT);
        layout.shown().filter(at -> box(at).intersects(clip)).forEach(at -> paintNode(g, at, lit, look));
    }

    private void paintNode(Graphics2D g, int at, int lit, Look look) {
        Palette palette = look.palette();
        Node node = nodes.get(at);
        Rectangle2D box = box(at);
        Shape shape = Draw.rounded(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 6);
        boolean isGoal = step.isFinished() && node.equals(step.current());
        boolean closed = step.isTaken(node.id()) && !isGoal;
        Color fill = closed
                ? (look.projector() ? palette.vivid(palette.accent) : palette.muted(palette.accent))
                : palette.panel;
        Color ink = closed ? Palette.inkOn(fill) : isGoal || step.isOpen(node.id()) ? palette.text : palette.quiet;
        Draw.fill(g, fill, shape);
        boolean isLit = step.trace().place(node) == lit;
        if (isLit || node.equals(step.current())) {
            Draw.draw(g, isLit ? palette.good : palette.taken, Draw.solid(2.4), shape);
        } else if (!closed) {
            Draw.draw(g, ink, step.isOpen(node.id()) ? Draw.solid(1.2) : Draw.dashed(1), shape);
        }
        Draw.write(g, name(at), look.small(), ink, box.getCenterX(), box.getY() + 9.5, 0.5);
        Draw.write(g, value(at), Fonts.bold(look.small().getSize2D()), ink, box.getCenterX(), box.getY() + 23, 0.5);
        if (folded.get(at) && layout.descendants(at) > 0) {
            String count = Words.of("tree.folded", layout.descendants(at));
            Draw.write(g, count, look.small(), palette.accent, box.getCenterX(), box.getMaxY() + 9, 0.5);
        }
    }
}
