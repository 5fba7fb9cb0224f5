package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.maze.Cell;
import ghostlab.maze.Tile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.stream.Stream;

/** The floor, the mud, the doors, and the walls as smooth outlines for any maze. */
public final class MazeLayer {
    /** How far walls stand back from the edges of their tiles, which leaves room for the actors. */
    private static final double INSET = 0.26;

    private final PaintContext context;
    private final Path2D body = new Path2D.Double(Path2D.WIND_NON_ZERO);
    private final Path2D outline = new Path2D.Double();

    private MazeLayer(PaintContext context) {
        this.context = context;
    }

    public static void paint(PaintContext context) {
        paint(context, context.palette().wallEdge);
        MudLayer.paintCosts(context, tile -> false);
    }

    public static void paint(PaintContext context, Color edge) {
        Palette palette = context.palette();
        Graphics2D g = context.g();
        Rectangle area = context.view().area();
        Draw.block(g, palette.floor, area);
        if (context.view().isCoarse()) {
            int[] colours = Stream.of(Cell.values())
                    .mapToInt(cell -> blockColour(palette, cell).getRGB())
                    .toArray();
            context.blocks(tile -> colours[context.grid().cell(tile).ordinal()]);
            return;
        }
        MazeLayer layer = new MazeLayer(context);
        context.eachVisibleTile(layer::addTile);
        Draw.fill(g, palette.wall, layer.body);
        Draw.draw(
                g,
                edge,
                new BasicStroke((float) context.lineWidth(0.09), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL),
                layer.outline);
    }

    private static Color blockColour(Palette palette, Cell cell) {
        if (!cell.isOpen()) {
            return cell == Cell.DOOR
                    ? palette.door
                    : Palette.mix(palette.wall, palette.wallEdge, palette.light ? 0.6f : 0.25f);
        }
        return cell.cost == 1 ? palette.floor : MudLayer.colour(palette, cell);
    }

    private void addTile(int index, double x, double y) {
        Cell cell = context.grid().cell(index);
        Tile tile = context.grid().tile(index);
        if (cell == Cell.WALL) {
            for (int dx = -1; dx <= 1; dx += 2) {
                addQuarter(tile, x, y, dx, -1);
                addQuarter(tile, x, y, dx, 1);
            }
        } else if (cell == Cell.DOOR) {
            boolean across = !context.grid().cell(tile.plus(1, 0)).isOpen()
                    || !context.grid().cell(tile.plus(-1, 0)).isOpen();
            int length = (int) context.size(1 + 2 * INSET);
            int thickness = (int) Math.max(2, context.size(0.16));
            int width = across ? length : thickness;
            int height = across ? thickness : length;
            Draw.block(context.g(), context.palette().door, (int) x - width / 2, (int) y - height / 2, width, height);
        } else if (cell.cost > 1) {
            MudLayer.fill(context, cell, x, y);
        }
    }

    private boolean isWall(Tile tile) {
        return context.grid().cell(tile) == Cell.WALL;
    }

    /** The quarter of a wall tile toward (dx, dy) is shaped by the three tiles that touch it. */
    private void addQuarter(Tile tile, double x, double y, int dx, int dy) {
        boolean beside = isWall(tile.plus(dx, 0));
        boolean below = isWall(tile.plus(0, dy));
        double farX = x + dx * context.size(0.5);
        double farY = y + dy * context.size(0.5);
        double nearX = x + dx * context.size(0.5 - INSET);
        double nearY = y + dy * context.size(0.5 - INSET);
        // The quarter's rim runs from the tile's upright centre line to its level one, or the reverse to keep one
        // winding.
        boolean full = beside && below && isWall(tile.plus(dx, dy));
        double[] rim = full
                ? new double[] {farX, farY, farX, farY, farX, farY}
                : beside && below
                        ? new double[] {nearX, farY, nearX, nearY, farX, nearY}
                        : beside
                                ? new double[] {x, nearY, nearX, nearY, farX, nearY}
                                : below
                                        ? new double[] {nearX, farY, nearX, nearY, nearX, y}
                                        : new double[] {x, nearY, nearX, nearY, nearX, y};
        boolean reversed = dx * dy < 0;
        int first = reversed ? 4 : 0;
        int last = 4 - first;
        body.moveTo(x, y);
        body.lineTo(reversed ? rim[4] : x, reversed ? y : rim[1]);
        body.lineTo(rim[first], rim[first + 1]);
        body.quadTo(rim[2], rim[3], rim[last], rim[last + 1]);
        body.lineTo(reversed ? x : rim[4], reversed ? rim[1] : y);
        body.closePath();
        if (!full) {
            outline.moveTo(rim[0], rim[1]);
            outline.quadTo(rim[2], rim[3], rim[4], rim[5]);
        }
    }
}
