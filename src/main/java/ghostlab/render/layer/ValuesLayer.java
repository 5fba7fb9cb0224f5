package ghostlab.render.layer;

import ghostlab.explain.SearchWords;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Fonts;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.PaintContext;
import ghostlab.render.draw.Palette;
import ghostlab.search.Algorithm;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** The numbers on a search's tiles: all of g, h and f where there is room, and otherwise the one it sorts by. */
public final class ValuesLayer {
    /** Tiles smaller than this carry no numbers; the pointer shows them. */
    private static final int SMALLEST_NUMBERED = 13;

    private static final int SMALLEST_FOR_THREE = 38;

    /** A tile has room for no more. */
    static final int DECIMALS = 1;

    private ValuesLayer() {}

    /** The size of tile that keeps two-digit numbers at 18 pixels on a 1280x720 projector. */
    public static double smallestTile(Look look) {
        return look.projector() ? Math.ceil(look.digits().getSize() / 0.64) : 0;
    }

    public static boolean fits(PaintContext context) {
        return context.size(1) >= Math.max(SMALLEST_NUMBERED, smallestTile(context.look()) - 1);
    }

    /**
     * Numbers the open tiles, or every tile reached.
     *
     * @param closedColour what is under a closed tile's number
     * @param withheld a tile whose number would answer a question
     */
    public static void paint(
            PaintContext context,
            SearchStep step,
            boolean everyTile,
            IntFunction<Color> closedColour,
            IntPredicate withheld) {
        if (!fits(context)) {
            return;
        }
        Algorithm algorithm = step.trace().strategy().algorithm();
        boolean roomForThree = context.size(1)
                >= (context.look().projector() ? 3.7 * context.look().digits().getSize() : SMALLEST_FOR_THREE);
        context.eachVisibleTile((tile, x, y) -> {
            SearchStep.Status status = step.status(tile);
            Node node = status == SearchStep.Status.OPEN || (everyTile && status == SearchStep.Status.CLOSED)
                    ? step.nodeAt(tile)
                    : null;
            if (node == null) {
                return;
            }
            Color ink =
                    status == SearchStep.Status.OPEN ? context.palette().text : Palette.inkOn(closedColour.apply(tile));
            List<String> values = withheld.test(tile) ? List.of("?") : SearchWords.values(algorithm, node, DECIMALS);
            if (values.size() == 3 && everyTile && roomForThree) {
                String sum = values.get(0) + "+" + values.get(1);
                write(context, sum, ink, x, y - context.size(0.22), 0.29);
                write(context, values.get(2), ink, x, y + context.size(0.16), 0.42);
            } else {
                write(
                        context,
                        values.get(values.size() - 1),
                        ink,
                        x,
                        y,
                        context.size(1) < SMALLEST_FOR_THREE ? 0.64 : 0.54);
            }
        });
    }

    /** Writes a number in the middle of a tile, smaller if it is long. */
    public static void write(PaintContext context, String text, Color ink, double x, double y, double height) {
        double size = Math.min(context.size(height), context.size(1.42) / text.length());
        if (size >= 7) {
            Draw.write(context.g(), text, Fonts.mono(size), ink, x, y, 0.5);
        }
    }
}
