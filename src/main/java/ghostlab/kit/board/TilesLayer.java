package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.maze.Cell;
import ghostlab.maze.Tile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A maze for counting tiles on: each wall fills its tile, and the floor has grid lines. */
public final class TilesLayer {
    /** The start's and goal's discs are never smaller than this, in points, however small the tiles are. */
    public static final int END_RADIUS = 7;

    private TilesLayer() {}

    public static void paint(PaintContext context) {
        Palette palette = context.palette();
        Graphics2D g = context.g();
        Rectangle area = context.view().area();
        Rectangle covered = context.view().covered(context.grid());
        Draw.block(g, palette.floor, area);
        int[] colours = Stream.of(Cell.values())
                .mapToInt(cell -> colour(palette, cell).getRGB())
                .toArray();
        context.blocks(tile -> colours[context.grid().cell(tile).ordinal()]);
        Color line = Palette.mix(palette.floor, palette.block, 0.6f);
        int thickness = (int) Math.max(1, context.look().threshold(1));
        if (!context.view().isCoarse()) {
            Rectangle visible = context.view().visible(context.grid());
            IntStream.range(visible.x + 1, visible.x + visible.width)
                    .forEach(x -> Draw.block(g, line, (int) context.view().x(x), covered.y, thickness, covered.height));
            IntStream.range(visible.y + 1, visible.y + visible.height)
                    .forEach(y ->
                            Draw.block(g, line, covered.x, (int) context.view().y(y), covered.width, thickness));
        }
        Draw.draw(
                g,
                palette.block,
                new BasicStroke(1),
                new Rectangle2D.Double(covered.x - 0.5, covered.y - 0.5, covered.width + 1, covered.height + 1));
    }

    private static Color colour(Palette palette, Cell cell) {
        if (!cell.isOpen()) {
            return cell == Cell.DOOR ? Palette.mix(palette.block, palette.door, 0.5f) : palette.block;
        }
        return cell.cost == 1 ? palette.floor : MudLayer.colour(palette, cell);
    }

    public static void wallSwatch(PaintContext context, double x, double y) {
        context.fillTile(x, y, context.palette().block);
    }

    /** A lettered disc. It fills its tile, or keeps to a corner where there is a number or mud's cost to leave clear. */
    public static void paintEnd(PaintContext context, Tile tile, String letter, Color colour, boolean inCorner) {
        boolean inMud = context.grid().cell(tile).cost > 1;
        double radius = inCorner ? context.atLeast(0.14, 4.5) : context.atLeast(inMud ? 0.29 : 0.36, END_RADIUS);
        double shift = inCorner ? context.size(0.5) - radius * 0.8 : context.size(inMud ? 0.16 : 0);
        double x = context.view().centreX(tile) - shift;
        double y = context.view().centreY(tile) - shift;
        context.fill(colour, Draw.disc(x, y, radius));
        Draw.write(context.g(), letter, Fonts.bold(radius * 1.35), Palette.inkOn(colour), x, y, 0.5);
    }
}
