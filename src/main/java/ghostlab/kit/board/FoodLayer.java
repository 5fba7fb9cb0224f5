package ghostlab.kit.board;

import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Sprite;
import ghostlab.maze.Cell;
import java.awt.Color;
import java.util.function.IntPredicate;

/** Dots and pellets. */
public final class FoodLayer {
    private static final double DOT_RADIUS = 0.11;
    private static final double PELLET_RADIUS = 0.33;
    private static final int BLINK_TICKS = 20;

    private FoodLayer() {}

    /** The food of one kind on the tiles that pass a test. */
    public static void paint(PaintContext context, Cell kind, IntPredicate shown) {
        Color colour = context.palette().dot;
        if (context.view().isCoarse()) {
            int tint = Palette.fade(colour, kind == Cell.DOT ? 0.3 : 1).getRGB();
            context.blocks(tile -> context.grid().cell(tile) == kind && shown.test(tile) ? tint : 0);
            return;
        }
        Sprite stamp = new Sprite(context, 0.8, on -> on.fill(colour, Draw.disc(0, 0, radius(on, kind))));
        context.eachVisibleTile((tile, x, y) -> {
            if (context.grid().cell(tile) == kind && shown.test(tile)) {
                stamp.stamp(context.g(), x, y);
            }
        });
    }

    public static double radius(PaintContext context, Cell kind) {
        return kind == Cell.DOT
                ? Math.min(context.atLeast(DOT_RADIUS, 1.2), context.look().px(5))
                : context.size(PELLET_RADIUS);
    }

    /** Pellets blink by shrinking, so that none is ever missing from a paused picture. */
    public static void paintBlinkingPellets(PaintContext context, GameState state, IntPredicate shown) {
        boolean dim = state.phase() == Phase.PLAYING && state.tick() / BLINK_TICKS % 2 == 1;
        context.eachVisibleTile((tile, x, y) -> {
            if (context.grid().cell(tile) == Cell.PELLET && state.food().isAt(tile) && shown.test(tile)) {
                context.fill(
                        context.palette().dot, Draw.disc(x, y, context.atLeast(PELLET_RADIUS, 2) * (dim ? 0.66 : 1)));
            }
        });
    }
}
