package ghostlab.lab.paths.window;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.widget.Theme;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.MazePainter;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.util.stream.IntStream;

/** The legend at the foot of a pane's board. */
final class LegendStrip {
    private LegendStrip() {}

    /** The tallest of the panes' legends, so that their boards line up. */
    static int height(PathSession lab, int width) {
        int tallest = IntStream.range(0, lab.results().traces().size())
                .map(pane -> MazePainter.key(lab.frame(pane), Theme.palette()).height(width, Theme.look()))
                .max()
                .orElse(0);
        return Math.min(tallest, Theme.look().px(53));
    }

    /** What is left of a board above it. */
    static Rectangle areaAbove(PathSession lab, Component board) {
        return new Rectangle(board.getWidth(), board.getHeight() - height(lab, board.getWidth()));
    }

    static void paint(Graphics2D g, PathFrame frame, Component board, Rectangle above) {
        Rectangle foot = new Rectangle(0, above.height, board.getWidth(), board.getHeight() - above.height);
        Draw.block(g, Theme.palette().floor, foot);
        MazePainter.key(frame, Theme.palette()).paint(g, foot, Theme.look());
        Toolkit.getDefaultToolkit().sync();
    }
}
