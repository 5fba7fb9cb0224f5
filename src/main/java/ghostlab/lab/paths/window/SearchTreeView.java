package ghostlab.lab.paths.window;

import ghostlab.kit.canvas.DiagramView;
import ghostlab.kit.draw.Look;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.SearchTreeDiagram;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pane's search tree. It follows the node in hand, and a click folds or unfolds a branch. */
final class SearchTreeView extends DiagramView {
    private final PathSession lab;
    private final Map<Integer, Boolean> folds = new HashMap<>();
    private @Nullable SearchStep step;
    private @Nullable SearchTreeDiagram diagram;

    SearchTreeView(PathSession lab) {
        super("Details.tree");
        this.lab = lab;
    }

    void show(SearchStep next) {
        if (!next.equals(step)) {
            if (step == null || step.trace() != next.trace()) {
                folds.clear();
            }
            step = next;
            diagram = next.generated() - next.root() > SearchTreeDiagram.MAX_NODES
                    ? null
                    : new SearchTreeDiagram(next, folds);
            Optional.ofNullable(diagram).map(SearchTreeDiagram::focusPoint).ifPresent(this::lookAt);
        }
        repaint();
    }

    /** A line to go under it. */
    String caption() {
        return diagram == null ? Words.of("lab.tree-too-large", SearchTreeDiagram.MAX_NODES) : Words.of("tree.how");
    }

    @Override
    protected Dimension extent() {
        return diagram == null ? new Dimension(1, 1) : diagram.size();
    }

    @Override
    protected void paintDiagram(Graphics2D g, Look unscaled) {
        if (diagram != null) {
            diagram.paint(g, lab.highlight(), unscaled);
        }
    }

    @Override
    protected void pointedAt(Point2D point) {
        lab.highlight(
                diagram == null || step == null
                        ? -1
                        : diagram.nodeAt(point).map(step.trace()::place).orElse(-1));
    }

    @Override
    protected void clicked(Point2D point) {
        Node node = diagram == null ? null : diagram.nodeAt(point).orElse(null);
        if (node != null && diagram != null && step != null) {
            folds.put(node.id(), !diagram.isFolded(node));
            diagram = new SearchTreeDiagram(step, folds);
            lookAt(diagram.centreOf(node));
        }
    }
}
