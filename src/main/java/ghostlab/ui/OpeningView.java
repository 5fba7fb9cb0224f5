package ghostlab.ui;

import ghostlab.render.board.GameSheet;
import ghostlab.render.draw.Camera;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Look;
import ghostlab.ui.widget.Theme;
import ghostlab.view.GameFrame;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The first thing painted: the opening game's board, where it will stay, while the rest of the window is yet to be built. */
final class OpeningView extends JPanel {
    private final GameFrame game;
    private final GameSheet sheet = new GameSheet();
    private @Nullable Runnable whenPainted;

    OpeningView(GameFrame game, Runnable whenPainted) {
        super(null);
        this.game = game;
        this.whenPainted = whenPainted;
    }

    /** Where Play's layout will put the board in a window's whole inside. OpeningViewWindowTest holds the two together. */
    static Rectangle boardBounds(Dimension inside, Look look) {
        int inspector = Math.max(look.px(340), Math.min(look.px(520), Math.round(inside.width * 0.36f)));
        int top = look.px(76);
        return new Rectangle(
                look.px(230), top, inside.width - look.px(242) - inspector, inside.height - top - look.px(110));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Look look = Theme.look();
        Rectangle board = boardBounds(getSize(), look);
        Graphics2D g = Draw.smooth(graphics.create());
        Draw.block(g, look.palette().window, 0, 0, getWidth(), getHeight());
        if (!board.isEmpty()) {
            g.translate(board.x, board.y);
            sheet.paint(
                    g,
                    board.width,
                    board.height,
                    game,
                    new Camera()
                            .viewport(
                                    game.state().field().grid(),
                                    GameSheet.boardArea(board.width, board.height, look),
                                    0),
                    look);
        }
        g.dispose();
        SwingUtilities.invokeLater(this::goOn);
    }

    /** Lets the rest be built, once. A window that starts out of sight is never painted, so a timer calls this too. */
    void goOn() {
        Runnable rest = whenPainted;
        whenPainted = null;
        if (rest != null) {
            getToolkit().sync();
            rest.run();
        }
    }
}
