package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import org.jspecify.annotations.Nullable;

/** A lesson's answer on its board: a tick on the right tile, and a cross on a wrong one that was given. */
public final class AnswerLayer {
    /** {@code way} is given if the tile stands for an exit. */
    public record Mark(Tile tile, @Nullable Direction way, boolean right) {}

    private AnswerLayer() {}

    public static void paint(PaintContext context, Mark mark) {
        Tile tile = mark.tile();
        Direction way = mark.way();
        boolean right = mark.right();
        Color colour = right ? context.palette().good : context.palette().warning;
        if (way == null) {
            context.ring(tile, colour);
        }
        // The badge stands clear of the tile's number: at its corner, or further along an exit.
        double radius = context.look().px(9);
        double x = context.view().centreX(tile)
                + (way == null ? context.atLeast(0.5, 12) : way.dx * context.atLeast(1, 36));
        double y = context.view().centreY(tile)
                + (way == null ? -context.atLeast(0.5, 12) : way.dy * context.atLeast(1, 27));
        double arm = radius * 0.42;
        Path2D sign = new Path2D.Double();
        if (right) {
            sign.moveTo(x - arm * 1.1, y);
            sign.lineTo(x - arm * 0.3, y + arm * 0.9);
        } else {
            sign.append(new Line2D.Double(x - arm, y - arm, x + arm, y + arm), false);
            sign.moveTo(x - arm, y + arm);
        }
        sign.lineTo(x + arm, y - arm);
        context.fill(colour, Draw.disc(x, y, radius));
        context.draw(context.palette().floor, Draw.solid(radius * 0.26), sign);
    }
}
