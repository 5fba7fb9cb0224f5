package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.SearchWords;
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
    public static final int DECIMALS = 1;

    private ValuesLayer() {}

    public static boolean fits(PaintContext context) {
        return context.size(1) >= context.look().threshold(SMALLEST_NUMBERED);
    }

    /**
     * Numbers the open tiles, or every tile reached.
     *
     * @param closedColour what is under a closed tile's number
     * @param withheld a tile whose number would answer a question
     * @param occupied a tile that has another number on it
     */
    public static void paint(
            PaintContext context,
            SearchStep step,
            boolean everyTile,
            IntFunction<Color> closedColour,
            IntPredicate withheld,
            IntPredicate occupied) {
        if (!fits(context)) {
            return;
        }
        Algorithm algorithm = step.trace().strategy().algorithm();
        boolean roomForThree = context.size(1) >= context.look().threshold(SMALLEST_FOR_THREE);
        context.eachVisibleTile((tile, x, y) -> {
            SearchStep.Status status = step.status(tile);
            Node node = status == SearchStep.Status.OPEN || (everyTile && status == SearchStep.Status.CLOSED)
                    ? step.nodeAt(tile)
                    : null;
            if (node == null || occupied.test(tile)) {
                return;
            }
            double lift = context.grid().cell(tile).cost > 1 ? context.size(0.13) : 0;
            Color ink =
                    status == SearchStep.Status.OPEN ? context.palette().text : Palette.inkOn(closedColour.apply(tile));
            List<String> values = withheld.test(tile) ? List.of("?") : SearchWords.values(algorithm, node, DECIMALS);
            if (values.size() == 3 && everyTile && roomForThree) {
                String sum = values.get(0) + "+" + values.get(1);
                write(context, sum, ink, x, y - context.size(0.22) - lift / 2, 0.29);
                write(context, values.get(2), ink, x, y + context.size(0.16) - 1.3 * lift, lift > 0 ? 0.32 : 0.42);
            } else {
                write(
                        context,
                        values.get(values.size() - 1),
                        ink,
                        x,
                        y - lift,
                        !roomForThree && lift == 0 ? 0.6 : 0.48);
            }
        });
    }

    /** Writes a number in the middle of a tile, smaller if it is long. */
    public static void write(PaintContext context, String text, Color ink, double x, double y, double height) {
        double size = Math.min(context.size(height), context.size(1.3) / text.length());
        if (size >= 7 && !text.isEmpty()) {
            Draw.write(context.g(), text, Fonts.mono(size), ink, x, y, 0.5);
        }
    }
}
