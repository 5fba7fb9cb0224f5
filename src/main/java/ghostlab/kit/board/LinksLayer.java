package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Sprite;
import ghostlab.problem.Corridors;
import ghostlab.problem.GridSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.Shortcuts;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.stream.IntStream;

/** For a search whose moves pass over tiles: the jumps or corridors of its tree, as lines. */
final class LinksLayer {
    /** More than this are a blur, and slow to draw. So are any, where tiles are smaller than pixels. */
    private static final int MOST_LINKS = 3000;

    private LinksLayer() {}

    static void paint(PaintContext context, SearchStep step, Shortcuts problem, Color colour) {
        if (context.view().tile() < 1) {
            return;
        }
        Trace trace = step.trace();
        // In an open room every tile is a junction, and lines between neighbours would only be clutter.
        int shortest = trace.strategy().algorithm() == Algorithm.JUNCTIONS ? 3 : 2;
        Path2D lines = new Path2D.Double();
        for (int id = Math.max(1, step.generated() - MOST_LINKS); id < step.generated(); id++) {
            Node node = trace.node(id);
            Node parent = trace.node(node.parentId());
            if (node.equals(step.nodeAt(node.state()))) {
                IntStream.Builder tiles = IntStream.builder().add(parent.state());
                problem.fillIn(parent.state(), node.state(), node.g() - parent.g(), tiles);
                int[] passed = tiles.build().toArray();
                if (passed.length >= shortest) {
                    lines.append(PathLayer.line(context, passed, 0, 0), false);
                }
            }
        }
        context.stroke(colour, 0.09, lines);
    }

    /** A dot on each junction, so that the graph shows before it is searched. */
    static void paintJunctions(PaintContext context, GridSearch search) {
        if (!context.view().isCoarse()) {
            Corridors corridors = new Corridors(context.grid(), search.query().moves(), search.convention());
            Sprite dot = new Sprite(context, 0.6, on -> junctionMark(on, 0, 0));
            context.eachVisibleTile((tile, x, y) -> {
                if (corridors.isJunction(tile)) {
                    dot.stamp(context.g(), x, y);
                }
            });
        }
    }

    static void junctionMark(PaintContext context, double x, double y) {
        context.fill(context.palette().quiet, Draw.disc(x, y, context.size(0.2)));
    }
}
