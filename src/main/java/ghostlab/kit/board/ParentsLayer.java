package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Sprite;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.BothWays;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Shape;
import java.util.HashMap;
import java.util.Map;

/** A small arrow on the edge of each tile that a search has reached, pointing to the tile it came from. */
public final class ParentsLayer {
    private ParentsLayer() {}

    public static void paint(PaintContext context, SearchStep step) {
        if (context.view().isCoarse()) {
            return;
        }
        Map<Tile, Sprite> arrows = new HashMap<>();
        context.eachVisibleTile((tile, x, y) -> {
            Node node = step.nodeAt(tile) == null && step.trace().problem() instanceof BothWays
                    ? step.backwardSide().nodeAt(tile)
                    : step.nodeAt(tile);
            if (node != null && !node.isRoot()) {
                Grid grid = context.grid();
                Tile way = PathLayer.move(
                        grid.tile(tile),
                        grid.tile(step.trace().place(step.trace().node(node.parentId()))));
                if (!way.equals(new Tile(0, 0))) {
                    arrows.computeIfAbsent(way, to -> arrow(context, to)).stamp(context.g(), x, y);
                }
            }
        });
    }

    private static Sprite arrow(PaintContext context, Tile way) {
        return new Sprite(context, 1.5, on -> {
            double length = Math.min(on.size(0.3), on.look().px(11));
            double tip = on.size(0.5) + length / 2;
            Shape head = Draw.arrowhead(way.x() * tip, way.y() * tip, way.x(), way.y(), length);
            on.stroke(on.palette().floor, 0.06, head);
            on.fill(on.palette().text, head);
        });
    }
}
