package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;

/** A search from both ends: the goal's side in a colour of its own, and the best meeting so far. */
final class MeetingLayer {
    private MeetingLayer() {}

    static Color colour(Palette palette) {
        return palette.goal;
    }

    static void paintBackwardSets(PaintContext context, SearchStep step) {
        SetsLayer.paint(context, step.backwardSide(), colour(context.palette()), colour(context.palette()));
    }

    static void paintMeeting(PaintContext context, SearchStep step) {
        step.meeting()
                .map(meeting ->
                        context.grid().tile(step.trace().node(meeting.forward()).state()))
                .ifPresent(tile -> mark(
                        context, context.view().centreX(tile), context.view().centreY(tile)));
    }

    static void mark(PaintContext context, double x, double y) {
        context.stroke(context.palette().good, 0.13, Draw.disc(x, y, context.atLeast(0.58, 6)));
    }
}
