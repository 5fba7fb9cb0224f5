package ghostlab.play.paint;

import ghostlab.ghost.Target;
import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.steering.Exit;
import ghostlab.ghost.steering.Reason;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.play.model.ExitPrompt;
import java.awt.Font;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;

/** The exits of a junction: the straight lines that the arcade rule compares, or the arrows that a class picks from. */
public final class ExitsLayer {
    private ExitsLayer() {}

    public static void paintDistances(PaintContext context, Decision decision) {
        Target target = decision.target();
        if (target == null
                || decision.reason() == Reason.WAY_HOME
                || decision.reason().usedField()) {
            return;
        }
        Palette palette = context.palette();
        Point2D aim = TargetsLayer.centre(context, target.tile());
        List<Exit> measured =
                decision.exits().stream().filter(exit -> exit.score() >= 0).toList();
        for (Exit exit : measured) {
            boolean chosen = exit.direction() == decision.choice();
            Stroke stroke = chosen ? Draw.solid(context.lineWidth(0.1)) : Draw.dashed(context.lineWidth(0.06));
            Draw.draw(
                    context.g(),
                    chosen ? palette.text : palette.quiet,
                    stroke,
                    new Line2D.Double(TargetsLayer.centre(context, exit.tile()), aim));
        }
        Font font = Fonts.mono(Math.max(
                context.look().digits().getSize(),
                Math.min(context.size(0.5), context.look().px(20))));
        for (Exit exit : measured) {
            boolean chosen = exit.direction() == decision.choice();
            String score = Long.toString(exit.score());
            Point2D at = TargetsLayer.centre(context, exit.tile());
            double outwards = Math.max(0, (Draw.width(score, font) + font.getSize() * 0.7 - context.size(1)) / 2);
            EffectsLayer.tagWithin(
                    context,
                    score,
                    font,
                    chosen ? palette.floor : palette.text,
                    chosen ? palette.text : palette.raised,
                    at.getX() + exit.direction().dx * outwards,
                    at.getY() + exit.direction().dy * Math.max(0, font.getSize() * 1.4 - context.size(1)));
        }
    }

    /** Every way on gets an arrow, no-up tiles too, so that the picture gives nothing away. */
    public static void paintQuestion(PaintContext context, ExitPrompt question) {
        context.ring(question.tile(), context.palette().warning);
        question.exits().forEach((way, tile) -> {
            Point2D at = TargetsLayer.centre(context, tile);
            double length = context.atLeast(0.85, 10);
            Draw.fill(
                    context.g(),
                    context.palette().warning,
                    Draw.arrowhead(
                            at.getX() + way.dx * length * 0.75,
                            at.getY() + way.dy * length * 0.75,
                            way.dx,
                            way.dy,
                            length));
        });
    }
}
