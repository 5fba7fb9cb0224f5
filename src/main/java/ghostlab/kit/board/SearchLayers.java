package ghostlab.kit.board;

import ghostlab.kit.draw.PaintContext;
import ghostlab.search.BothWays;
import ghostlab.search.Shortcuts;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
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
        paintMethod(context, step, overlays, numbered);
        Node current = step.current();
        if (current != null && !step.isFinished()) {
            context.ring(context.grid().tile(step.trace().place(current)), context.palette().taken);
        }
        MudLayer.paintCosts(context, tile -> step.status(tile) != SearchStep.Status.UNSEEN);
        boolean sets = overlays.contains(Overlay.SETS);
        if (numbered || sets) {
            IntFunction<Color> under = sets ? closedColour : tile -> context.palette().floor;
            ValuesLayer.paint(context, step, numbered, under, withheld, tile -> false);
        }
        if (step.trace().problem() instanceof BothWays && sets) {
            Color under = context.closed(MeetingLayer.colour(context.palette()));
            IntPredicate occupied = tile -> covers(context, step, overlays, tile);
            ValuesLayer.paint(context, step.backwardSide(), numbered, tile -> under, withheld, occupied);
        }
        if (overlays.contains(Overlay.PARENTS) && !(step.trace().problem() instanceof Shortcuts)) {
            ParentsLayer.paint(context, step);
        }
    }

    /** What a method that goes beyond A* has to show. */
    private static void paintMethod(PaintContext context, SearchStep step, Set<Overlay> overlays, boolean numbered) {
        Node current = step.current();
        if (!overlays.contains(Overlay.SETS)) {
            return;
        }
        switch (step.trace().strategy().algorithm()) {
            case JUMP_POINT ->
                JumpsLayer.paintRays(
                        context, step, tile -> ValuesLayer.fits(context) && covers(context, step, overlays, tile));
            case BIDIRECTIONAL -> MeetingLayer.paintMeeting(context, step);
            case FLOW_FIELD -> {
                if (numbered) {
                    ParentsLayer.paint(context, step);
                } else {
                    FlowLayer.paintArrows(context, step);
                }
            }
            case IDA_STAR -> {
                if (current != null && !step.isFinished() && !step.beginsRound()) {
                    PathLayer.paint(context, step.trace().pathTo(current.id()), context.palette().taken, 0);
                }
            }
            default -> {}
        }
    }
}
