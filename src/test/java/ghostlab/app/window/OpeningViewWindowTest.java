package ghostlab.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.widget.Theme;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class OpeningViewWindowTest extends WindowTest {
    @Test
    void theBoardIsFirstPaintedWhereItWillStay() {
        JRootPane inside = screen.window.frame().getRootPane();
        BoardCanvas board = screen.find("board", BoardCanvas.class);
        Rectangle real =
                screen.read(() -> SwingUtilities.convertRectangle(board.getParent(), board.getBounds(), inside));
        Rectangle first = screen.read(() -> OpeningView.boardBounds(inside.getSize(), Theme.look()));
        assertThat(List.of(real.x - first.x, real.y - first.y, real.width - first.width, real.height - first.height))
                .allMatch(gap -> Math.abs(gap) <= 2);
    }
}
