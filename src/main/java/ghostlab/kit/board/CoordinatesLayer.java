package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.stream.IntStream;

/** Column and row numbers along the edges of the board, and faint lines to follow them by. */
public final class CoordinatesLayer {
    private CoordinatesLayer() {}

    /** The room that the numbers need round a board. */
    public static int margin(Look look) {
        return look.px(17);
    }

    public static void paintLines(PaintContext context) {
        int every = 10;
        Viewport view = context.view();
        Rectangle covered = view.covered(context.grid());
        Rectangle visible = view.visible(context.grid());
        Color line = Palette.fade(context.palette().quiet, 0.22);
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            if (x % every == 0 || !view.isCoarse()) {
                Draw.block(context.g(), line, (int) view.x(x), covered.y, 1, covered.height);
            }
        }
        for (int y = visible.y; y < visible.y + visible.height; y++) {
            if (y % every == 0 || !view.isCoarse()) {
                Draw.block(context.g(), line, covered.x, (int) view.y(y), covered.width, 1);
            }
        }
    }

    public static void paint(PaintContext context, Convention convention) {
        Graphics2D g = context.g();
        Viewport view = context.view();
        Palette palette = context.palette();
        Rectangle covered = view.covered(context.grid());
        Rectangle visible = view.visible(context.grid());
        Font font = Fonts.mono(Math.min(
                context.atLeast(0.46, context.look().projector() ? 10 : 9),
                context.look().px(13)));
        int highest = Math.max(context.grid().width(), context.grid().height()) - 1;
        int labelWidth =
                Draw.width(Integer.toString(highest), font) + context.look().px(2);
        int every = IntStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500)
                .filter(step -> context.size(step) >= labelWidth + font.getSize() * 0.2)
                .findFirst()
                .orElse(1000);
        int band = (int) (font.getSize() * 1.3);

        // The numbers stand outside the board where there is room, and otherwise on its first row and column.
        int top = Math.max(view.area().y, covered.y - band);
        int left = Math.max(view.area().x, covered.x - labelWidth - 2);
        Color backing = Palette.fade(palette.floor, 0.75);
        Draw.block(g, backing, covered.x, top, covered.width, band - 1);
        Draw.block(g, backing, left, covered.y, labelWidth + 1, covered.height);
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            if (x % every == 0 && (top < covered.y || view.x(x + 0.5) > left + labelWidth * 1.2)) {
                Draw.write(g, Integer.toString(x), font, palette.quiet, view.x(x + 0.5), top + band / 2.0, 0.5);
            }
        }
        for (int y = visible.y; y < visible.y + visible.height; y++) {
            int written = convention == Convention.BERKELEY
                    ? convention.translate(context.grid(), new Tile(0, y)).y()
                    : y;
            if (written % every == 0 && (left < covered.x || view.y(y + 0.5) > top + band * 1.2)) {
                Draw.write(g, Integer.toString(written), font, palette.quiet, left + labelWidth, view.y(y + 0.5), 1);
            }
        }
    }
}
