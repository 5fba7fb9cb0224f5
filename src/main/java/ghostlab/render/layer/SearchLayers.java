package ghostlab.render.layer;

import ghostlab.render.draw.PaintContext;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.view.Overlay;
import java.awt.Color;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Stacks the layers of one search in the right order, for the game and the lab alike. */
public final class SearchLayers {
    private SearchLayers() {}

    /** Whether a search puts something in the middle of a tile that a dot would spoil. */
    public static boolean covers(PaintContext context, SearchStep step, Set<Overlay> overlays, int tile) {
        SearchStep.Status status = step.status(tile);
        return (status == SearchStep.Status.OPEN && overlays.contains(Overlay.SETS))
                || (status != SearchStep.Status.UNSEEN
                        && overlays.contains(Overlay.VALUES)
                        && ValuesLayer.fits(context));
    }

    /** What goes above the sets: the path, a ring on the tile in hand, the numbers and the arrows. */
    public static void paintDetail(
            PaintContext context,
            SearchStep step,
            Set<Overlay> overlays,
            IntFunction<Color> closedColour,
            IntPredicate withheld) {
        boolean numbered = overlays.contains(Overlay.VALUES) && ValuesLayer.fits(context);
        if (overlays.contains(Overlay.PATH) && step.isFinished()) {
            if (numbered) {
                PathLayer.paintAroundNumbers(context, step.trace().path(), context.palette().text);
            } else {
                PathLayer.paint(context, step.trace().path(), context.palette().text, 0);
            }
        }
        Node current = step.current();
        if (current != null && !step.isFinished()) {
            context.ring(context.grid().tile(current.state()), context.palette().taken);
        }
        MudLayer.paintCosts(context, tile -> step.status(tile) != SearchStep.Status.UNSEEN);
        if (numbered || overlays.contains(Overlay.SETS)) {
            ValuesLayer.paint(
                    context,
                    step,
                    numbered,
                    overlays.contains(Overlay.SETS) ? closedColour : tile -> context.palette().floor,
                    withheld);
        }
        if (overlays.contains(Overlay.PARENTS)) {
            ParentsLayer.paint(context, step);
        }
    }
}
