package ghostlab.app.window;

import ghostlab.editor.PlanPainter;
import ghostlab.files.BadInputException;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeFile;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A picture of a maze as some legend reads it, or the reason that it cannot be read so. */
final class MazePreview extends JPanel {
    private final LatestTaskRunner reader = new LatestTaskRunner("preview");
    private @Nullable Maze maze;
    private String problem = "";

    void show(Supplier<MazeFile> reading) {
        reader.<Object>submit(
                () -> {
                    try {
                        return reading.get().maze();
                    } catch (BadInputException refusal) {
                        return refusal.getMessage();
                    }
                },
                result -> {
                    maze = result instanceof Maze read ? read : null;
                    problem = result instanceof String message ? message : "";
                    repaint();
                });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Draw.smooth(graphics.create());
        Maze shown = maze;
        if (shown != null) {
            Viewport view = new Camera().viewport(shown.grid(), new Rectangle(getSize()), 0);
            PlanPainter.paint(new PaintContext(g, shown.grid(), view, Theme.look()), shown.marks(), null);
        } else {
            new TextWriter(g, getWidth(), Theme.look())
                    .write(problem, Theme.look().body(), Theme.palette().warning);
        }
        g.dispose();
    }
}
