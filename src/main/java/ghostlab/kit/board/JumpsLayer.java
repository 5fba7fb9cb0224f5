package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.words.Words;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.JumpPoints;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Jump point search: the tiles scanned so far, and the rays and forced neighbours of the expansion in hand. */
public final class JumpsLayer {
    private JumpsLayer() {}

    private static Color tint(Palette palette) {
        return Palette.fade(palette.good, 0.2);
    }

    public static void paintScanned(PaintContext context, ScanRecord scans, SearchStep step) {
        int tint = tint(context.palette()).getRGB();
        context.blocks(tile -> scans.hasScanned(tile, step) ? tint : 0);
    }

    /** A ray starts and ends at the edge of a tile that has a number on it. */
    static void paintRays(PaintContext context, SearchStep step, IntPredicate numbered) {
        Node node = step.current();
        if (node == null || step.stage() != SearchStep.Stage.PUSHED_NEIGHBOURS) {
            return;
        }
        Grid grid = context.grid();
        Viewport view = context.view();
        for (JumpPoints.Scan scan : JumpPoints.scansOf(step.trace(), node)) {
            Tile from = grid.tile(scan.from());
            Tile way = PathLayer.move(from, grid.tile(grid.step(scan.from(), scan.way())));
            Tile end = new Tile(from.x() + way.x() * scan.length(), from.y() + way.y() * scan.length());
            double toEdge = context.size(0.42) * Math.hypot(way.x(), way.y());
            Line2D ray = Draw.shortened(
                    new Line2D.Double(context.centre(from), context.centre(end)),
                    numbered.test(scan.from()) ? toEdge : 0,
                    numbered.test(scan.end()) ? toEdge : 0);
            boolean own = scan.from() == node.state();
            context.stroke(context.palette().good, own ? 0.09 : 0.04, ray);
            if (!view.isCoarse()) {
                context.fill(
                        context.palette().good,
                        Draw.arrowhead(ray.getX2(), ray.getY2(), way.x(), way.y(), context.size(own ? 0.34 : 0.24)));
            }
            IntStream.range(0, 8)
                    .filter(side -> (scan.forced() >> side & 1) != 0)
                    .mapToObj(side -> grid.tile(grid.step(scan.end(), side)))
                    .forEach(forced -> forcedMark(context, view.centreX(forced), view.centreY(forced)));
        }
    }

    private static void forcedMark(PaintContext context, double x, double y) {
        context.stroke(context.palette().warning, 0.08, Draw.disc(x, y, context.atLeast(0.26, 2.5)));
    }

    static void key(BoardLegend key, Palette palette) {
        key.add(Words.of("key.scanned"), (context, x, y) -> context.fillTile(x, y, Palette.fade(palette.good, 0.3)))
                .addLine(Words.of("key.ray"), palette.good)
                .add(Words.of("key.forced"), JumpsLayer::forcedMark);
    }
}
