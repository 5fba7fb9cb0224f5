package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Sprite;
import ghostlab.kit.draw.Viewport;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.function.DoubleFunction;

/** A path as a line through the centres of its tiles. At a tunnel it runs off one edge and in at the other. */
public final class PathLayer {
    private PathLayer() {}

    /** The move between two neighbouring tiles, even if they are at the two ends of a tunnel. */
    public static Tile move(Tile from, Tile to) {
        return new Tile(unit(to.x() - from.x()), unit(to.y() - from.y()));
    }

    /** The direction that someone making a move faces. */
    public static Direction facing(Tile way) {
        return way.x() != 0
                ? (way.x() < 0 ? Direction.LEFT : Direction.RIGHT)
                : way.y() < 0 ? Direction.UP : Direction.DOWN;
    }

    private static int unit(int difference) {
        return Math.abs(difference) > 1 ? -Integer.signum(difference) : difference;
    }

    /**
     * The line, in pixels.
     *
     * @param gap the tiles left clear round each centre, for a number
     */
    public static Path2D line(PaintContext context, int[] tiles, double shift, double gap) {
        Viewport view = context.view();
        Path2D line = new Path2D.Double();
        Rectangle near = view.visible(context.grid());
        near.grow(1, 1);
        for (int at = 1; at < tiles.length; at++) {
            Tile from = context.grid().tile(tiles[at - 1]);
            Tile to = context.grid().tile(tiles[at]);
            if (!near.contains(from.x(), from.y()) && !near.contains(to.x(), to.y())) {
                continue;
            }
            Tile way = move(from, to);
            boolean throughTunnel = !from.plus(way.x(), way.y()).equals(to);
            DoubleFunction<Point2D> leaving = along -> new Point2D.Double(
                    view.centreX(from) + context.size(shift + way.x() * along),
                    view.centreY(from) + context.size(shift + way.y() * along));
            DoubleFunction<Point2D> arriving = along -> new Point2D.Double(
                    view.centreX(to) + context.size(shift - way.x() * along),
                    view.centreY(to) + context.size(shift - way.y() * along));
            if (throughTunnel) {
                line.append(new Line2D.Double(leaving.apply(gap), leaving.apply(0.5)), false);
                line.append(new Line2D.Double(arriving.apply(0.5), arriving.apply(gap)), false);
            } else {
                Point2D start = leaving.apply(gap);
                line.append(new Line2D.Double(start, arriving.apply(gap)), start.equals(line.getCurrentPoint()));
            }
        }
        return line;
    }

    public static void paint(PaintContext context, int[] tiles, Color colour, double shift) {
        double width = Math.max(context.lineWidth(0.14), 1.8);
        Path2D line = line(context, tiles, shift, 0);
        if (context.look().projector()) {
            // A slide's closed tiles are nearly as bright as the line.
            context.draw(context.palette().floor, Draw.solid(2 * width), line);
        }
        context.draw(colour, Draw.solid(width), line);
    }

    /** For numbered tiles: a frame round each tile of the path and a link between, which leaves the numbers clear. */
    public static void paintAroundNumbers(PaintContext context, int[] tiles, Color colour) {
        context.draw(
                colour,
                new BasicStroke((float) context.size(0.3), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL),
                line(context, tiles, 0, 0.43));
        Sprite frame = new Sprite(context, 1.1, on -> on.stroke(colour, 0.07, on.square(0, 0, 0.9)));
        for (int tile : tiles) {
            frame.stamp(
                    context.g(),
                    context.view().x(context.grid().x(tile) + 0.5),
                    context.view().y(context.grid().y(tile) + 0.5));
        }
    }
}
