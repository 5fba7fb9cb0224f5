package ghostlab.play.paint;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.Picture;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.export.Subject;
import ghostlab.play.model.GameFrame;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/** A game's board for a lesson's slide, with a diagram beside it and a strip under it if the lesson has them. */
public final class GameSlide {
    private GameSlide() {}

    public static Picture picture(
            GameFrame frame, @Nullable Subject beside, @Nullable Subject under, PictureStyle style) {
        Dimension size = style.sizeOrSlide();
        Palette palette = style.palette();
        int upper = under == null ? size.height : size.height * 4 / 5;
        Rectangle board = beside == null
                ? new Rectangle(size.width, upper)
                : new Rectangle(0, upper / 6, size.width / 2, upper * 2 / 3);
        Rectangle side = new Rectangle(board.width, board.y, size.width - board.width, board.height);
        Rectangle foot = new Rectangle(0, upper, size.width, size.height - upper);
        return new Picture(size, g -> {
            Draw.block(g, palette.floor, new Rectangle(size));
            GameSheet.picture(frame, palette, board.getSize()).paintIn(g, board);
            paint(g, beside, side, palette);
            paint(g, under, foot, palette);
        });
    }

    private static void paint(Graphics2D g, @Nullable Subject subject, Rectangle area, Palette palette) {
        if (subject != null) {
            subject.shown()
                    .draw(new PictureStyle(palette, false, area.getSize()))
                    .paintIn(g, area);
        }
    }
}
