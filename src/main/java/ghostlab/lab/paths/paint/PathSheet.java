package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathScene;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** A pane of the Search lab as a picture of its own. */
public final class PathSheet {
    private PathSheet() {}

    /** The proportions of a scene's board: a maze's tiles, or for a graph as if it had about so many. */
    public static Dimension extent(PathScene scene) {
        if (!scene.isGraph()) {
            return new Dimension(
                    scene.query().grid().width(), scene.query().grid().height());
        }
        Rectangle2D bounds = GraphCamera.boundsOf(scene.graph().graph());
        double aspect = Math.max(0.8, Math.min(1.7, bounds.getWidth() / bounds.getHeight()));
        double down = scene.instance().places() <= 12 ? 6 : 12;
        return new Dimension((int) Math.round(down * aspect), (int) down);
    }

    /** The whole maze or graph. */
    public static void paintBoard(Graphics2D g, Rectangle area, PathFrame frame, Look look) {
        if (frame.scene().isGraph()) {
            GraphPainter.paint(g, area, frame, look);
        } else {
            new MazePainter().paint(g, frame, MazePainter.viewport(new Camera(), frame, area, look), look);
        }
    }

    /** Its title and counts, the board and the legend. */
    public static void paint(Graphics2D g, Rectangle area, PathFrame frame, Look look) {
        Palette palette = look.palette();
        int band = look.px(26);
        Draw.block(g, palette.floor, area);
        String caption = Draw.fit(frame.caption(), look.strong(), area.width - look.px(16));
        Draw.write(g, caption, look.strong(), palette.text, area.getCenterX(), area.y + band / 2.0, 0.5);
        Rectangle board = new Rectangle(area.x, area.y + band, area.width, area.height - 2 * band);
        paintBoard(g, board, frame, look);
        MazePainter.key(frame, palette).paint(g, new Rectangle(area.x, board.y + board.height, area.width, band), look);
    }
}
