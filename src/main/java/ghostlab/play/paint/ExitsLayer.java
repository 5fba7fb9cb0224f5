package ghostlab.play.paint;

import ghostlab.autopilot.Thought;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.maze.Direction;
import ghostlab.play.mind.PlayerView;
import ghostlab.play.model.ExitPrompt;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** The exits of a junction: the numbers that Pac-Man compares, or the arrows that a class picks from. */
public final class ExitsLayer {
    private ExitsLayer() {}

    /** Each of Pac-Man's numbers has an arrow, and stands beside its exit's corridor, so that it hides no ghost in there. */
    public static void paintNumbers(PaintContext context, Thought thought) {
        Palette palette = context.palette();
        Point2D at = context.centre(thought.tile());
        double clear = context.atLeast(0.62, 5);
        for (Thought.Option exit : thought.exits()) {
            String number = PlayerView.of(thought.agent().kind()).tag(thought, exit);
            Direction way = exit.direction();
            Direction side = way.clockwise();
            String text = "↑←↓→".charAt(way.ordinal()) + " " + number;
            Rectangle2D box = Draw.tagBounds(text, context.exitFont(), 0, 0);
            boolean chosen = way == thought.choice();
            if (!number.isEmpty()) {
                double x = at.getX() + (way.dx + side.dx) * (clear + box.getWidth() / 2);
                double y = at.getY() + (way.dy + side.dy) * (clear + box.getHeight() / 2);
                Color ink = chosen ? Color.BLACK : palette.text;
                context.tag(text, context.exitFont(), ink, chosen ? palette.player : palette.raised, x, y);
            }
        }
    }

    /** Every way on gets an arrow, no-up tiles too, so that the picture gives nothing away. */
    public static void paintQuestion(PaintContext context, ExitPrompt question) {
        context.ring(question.tile(), context.palette().warning);
        question.exits().forEach((way, tile) -> {
            Point2D at = context.centre(tile);
            double length = context.atLeast(0.85, 10);
            double tipX = at.getX() + way.dx * length * 0.75;
            double tipY = at.getY() + way.dy * length * 0.75;
            context.fill(context.palette().warning, Draw.arrowhead(tipX, tipY, way.dx, way.dy, length));
        });
    }
}
