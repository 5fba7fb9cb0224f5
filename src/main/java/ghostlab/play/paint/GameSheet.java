package ghostlab.play.paint;

import ghostlab.game.GameState;
import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.CachedLayer;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.FruitArt;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.play.model.GameFrame;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** A whole picture of a game: the score line, the board and the legend. The window and exports both draw this. */
public final class GameSheet {
    private static final int HEADER = 28;
    private static final int FOOTER = 34;

    private final BoardPainter board = new BoardPainter();
    private final CachedLayer header = new CachedLayer();

    /** The part of a sheet that the board gets. */
    public static Rectangle boardArea(int width, int height, Look look) {
        return new Rectangle(0, look.px(HEADER), width, Math.max(1, height - look.px(HEADER) - look.px(FOOTER)));
    }

    public void paint(Graphics2D g, int width, int height, GameFrame frame, Viewport view, Look look) {
        GameState state = frame.state();
        Rectangle area = view.area();
        Rectangle top = new Rectangle(0, 0, width, area.y);
        header.draw(
                g,
                top,
                layer -> paintHeader(layer, top, frame, look),
                look,
                frame.status(),
                state.score(),
                state.lives(),
                state.level());
        board.paint(g, frame, view, look);
        int footerTop = area.y + area.height;
        Draw.block(g, look.palette().floor, 0, footerTop, width, height - footerTop);
        BoardLegend.of(frame, look.palette())
                .paint(g, new Rectangle(look.px(8), footerTop, width - look.px(16), height - footerTop), look);
    }

    private static void paintHeader(Graphics2D g, Rectangle area, GameFrame frame, Look look) {
        Palette palette = look.palette();
        GameState state = frame.state();
        Draw.block(g, palette.floor, area.x, area.y, area.width, area.height);
        double middle = area.getCenterY();
        double left = look.px(12);
        // Beside a lesson's panels there is room for the figure alone.
        if (area.width >= look.px(300)) {
            left += Draw.write(g, Words.of("hud.score"), look.small(), palette.quiet, left, middle, 0) + look.px(6);
        }
        left += Draw.write(g, Words.number(state.score()), Fonts.mono(look.px(15)), palette.text, left, middle, 0);
        double right = area.width - look.px(20);
        FruitArt.paint(g, state.level().fruit(), right, middle, look.px(8));
        right -= look.px(14);
        right -= Draw.write(
                        g, Words.of("hud.level", state.level().number()), look.small(), palette.quiet, right, middle, 1)
                + look.px(14);
        for (int life = 0; life < state.lives(); life++) {
            Art.player(g, palette, right, middle, look.px(5.5), Direction.LEFT, 70);
            right -= look.px(14);
        }
        double room = right - left - look.px(14);
        Font font = look.strong();
        while (font.getSize() > look.px(10) && Draw.width(frame.status(), font) > room) {
            font = Fonts.bold(font.getSize() - 1);
        }
        String status = room < look.px(40) ? "" : Draw.fit(frame.status(), font, room);
        double half = Draw.width(status, font) / 2.0;
        Draw.write(
                g,
                status,
                font,
                palette.accent,
                Math.max(left + look.px(10) + half, Math.min(right - half, area.getCenterX())),
                middle,
                0.5);
    }
}
