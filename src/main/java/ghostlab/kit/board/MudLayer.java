package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.maze.Cell;
import java.awt.Color;
import java.awt.Font;
import java.util.function.IntPredicate;

/** Mud, with what it costs to enter. The cost goes in a corner, where it can be painted over a search. */
public final class MudLayer {
    private static final int SMALLEST_LABELLED = 30;

    private MudLayer() {}

    static Color colour(Palette palette, Cell cell) {
        return Palette.mix(palette.floor, palette.mud, 0.35f + 0.07f * cell.cost);
    }

    static void fill(PaintContext context, Cell cell, double x, double y) {
        context.fillTile(x, y, colour(context.palette(), cell));
    }

    /** Where a tile is too small for two numbers, one that a search has reached gets just a brown corner. */
    public static void paintCosts(PaintContext context, IntPredicate covered) {
        if (context.view().isCoarse() || !context.grid().hasMud()) {
            return;
        }
        double half = context.size(0.5);
        context.eachVisibleTile((tile, x, y) -> {
            Cell cell = context.grid().cell(tile);
            if (!cell.isOpen() || cell.cost == 1) {
                return;
            }
            Color mud = colour(context.palette(), cell);
            if (context.size(1) >= context.look().threshold(SMALLEST_LABELLED)) {
                context.fill(
                        mud, Draw.rounded(x - half * 0.06, y + half * 0.26, half * 0.84, half * 0.52, half * 0.15));
                Font font = Fonts.mono(context.size(0.29));
                Draw.write(
                        context.g(), "×" + cell.cost, font, Palette.inkOn(mud), x + half * 0.36, y + half * 0.52, 0.5);
            } else if (covered.test(tile)) {
                context.fill(
                        context.palette().mud,
                        Draw.polygon(x + half, y - half * 0.2, x + half, y + half, x - half * 0.2, y + half));
            } else {
                ValuesLayer.write(context, "×" + cell.cost, Palette.inkOn(mud), x, y, 0.55);
            }
        });
    }

    public static void swatch(PaintContext context, double x, double y) {
        context.fill(context.palette().mud, context.square(x, y, 0.9));
    }
}
