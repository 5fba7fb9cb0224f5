package ghostlab.kit.board;

import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Sprite;
import ghostlab.maze.Tile;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.HashMap;
import java.util.Map;

/** A flow field: an arrow on every tile that is settled, and a crowd that follows them. */
public final class FlowLayer {
    private FlowLayer() {}

    static void paintArrows(PaintContext context, SearchStep step) {
        if (context.view().isCoarse()) {
            return;
        }
        Map<Tile, Sprite> arrows = new HashMap<>();
        context.eachVisibleTile((tile, x, y) -> {
            Node node = step.status(tile) == SearchStep.Status.CLOSED ? step.nodeAt(tile) : null;
            if (node != null && !node.isRoot()) {
                Tile way = PathLayer.move(
                        context.grid().tile(tile),
                        context.grid().tile(step.trace().node(node.parentId()).state()));
                arrows.computeIfAbsent(way, to -> new Sprite(context, 1, on -> arrow(on, 0, 0, to, 0.6)))
                        .stamp(context.g(), x, y);
            }
        });
    }

    /** Its length is in tiles. */
    static void arrow(PaintContext context, double x, double y, Tile way, double length) {
        double reach = context.size(length / 2) / Math.hypot(way.x(), way.y());
        Color ink = context.look().projector() ? context.palette().floor : context.palette().text;
        context.stroke(ink, 0.05, new Line2D.Double(x - way.x() * reach, y - way.y() * reach, x, y));
        context.fill(
                ink,
                Draw.arrowhead(
                        x + way.x() * reach, y + way.y() * reach, way.x(), way.y(), context.size(length * 0.55)));
    }

    /** Each walker after so many moves. Those that have arrived are gone. */
    public static void paintCrowd(PaintContext context, Crowd crowd, double walked) {
        int done = (int) walked;
        for (int[] path : crowd.paths()) {
            if (done + 1 < path.length) {
                Tile from = context.grid().tile(path[done]);
                Tile way = PathLayer.move(from, context.grid().tile(path[done + 1]));
                double x = context.view().centreX(from) + context.size(way.x() * (walked - done));
                double y = context.view().centreY(from) + context.size(way.y() * (walked - done));
                Art.ghost(context.g(), context.palette().good, x, y, context.atLeast(0.42, 5), PathLayer.facing(way));
            }
        }
    }
}
