package ghostlab.kit.canvas;

import ghostlab.kit.board.AnswerLayer;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Theme;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A grid on screen that zooms and pans. The pointer and a keyboard cursor can both work on its tiles. */
public abstract class BoardCanvas extends InteractiveCanvas {

    protected final Camera camera;
    private @Nullable Tile cursor;
    private @Nullable Point panFrom;
    private @Nullable Tile draggedTo;
    private boolean panned;
    private List<AnswerLayer.Mark> marks = List.of();

    protected BoardCanvas(Camera camera) {

        this.camera = camera;
    }

    /** Subclasses call this last in their constructors. */
    protected final void listen(String key) {
        listen(key, new Pointer());
    }

    protected abstract Grid grid();

    protected abstract void paint(Graphics2D g, Viewport view);

    public Viewport viewport() {
        return camera.viewport(grid(), new Rectangle(getSize()), 0);
    }

    public final boolean showsWholeGrid() {
        return viewport().visible(grid()).equals(new Rectangle(grid().width(), grid().height()));
    }

    /** Says whether a press here starts dragging something; if not, dragging pans. */
    protected boolean grab(Tile tile) {
        return false;
    }

    protected void dragTo(Tile tile) {}

    protected void release() {}

    protected void clicked(Tile tile) {}

    protected void hovered(@Nullable Tile tile) {}

    protected List<? extends MenuEntry> menuAt(Tile tile) {
        return List.of();
    }

    protected String describe(Tile tile) {
        return tile.toString();
    }

    /** The view moved. Canvases that share a camera repaint each other here. */
    protected void cameraMoved(boolean byPanning) {
        repaint();
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        Graphics2D g = Draw.smooth(graphics.create());
        Viewport view = viewport();
        paint(g, view);
        marks.forEach(mark -> AnswerLayer.paint(new PaintContext(g, grid(), view, Theme.look()), mark));
        if (cursor != null && grid().contains(cursor)) {
            g.clip(view.area());
            new PaintContext(g, grid(), view, Theme.look()).ring(cursor, Theme.palette().good);
        }
        g.dispose();
    }

    @Override
    public final @Nullable String getToolTipText(MouseEvent event) {
        Tile tile = tileAt(event);
        return tile == null ? null : describe(tile);
    }

    private @Nullable Tile tileAt(MouseEvent event) {
        Viewport view = viewport();
        return view.covered(grid()).contains(event.getPoint())
                        && grid().contains(view.tileAt(event.getX(), event.getY()))
                ? view.tileAt(event.getX(), event.getY())
                : null;
    }

    /** Marks some tiles as right answers, and some as wrong. */
    public final void mark(List<AnswerLayer.Mark> answers) {
        if (!answers.equals(marks)) {
            marks = answers;
            repaint();
        }
    }

    /** The pixel at the centre of a tile. */
    public final Point pointOf(Tile tile) {
        return new Point((int) viewport().centreX(tile), (int) viewport().centreY(tile));
    }

    @Override
    public final void reset() {
        cursor = null;
        hovered(null);
        zoom(0);
    }

    @Override
    protected final void zoom(double factor) {
        camera.zoomBy(factor, grid(), viewport());
        cameraMoved(false);
    }

    private Tile cursor() {
        Rectangle area = viewport().area();
        Tile middle = viewport().tileAt(area.getCenterX(), area.getCenterY());
        return cursor != null && grid().contains(cursor) ? cursor : grid().contains(middle) ? middle : new Tile(0, 0);
    }

    @Override
    protected final void moveCursor(Direction way) {
        Tile moved = grid().contains(cursor().step(way)) ? cursor().step(way) : cursor();
        cursor = moved;
        if (draggedTo != null) {
            dragTo(moved);
        }
        if (!viewport().area().contains(pointOf(moved))) {
            camera.lookAt(grid(), moved.x() + 0.5, moved.y() + 0.5);
        }
        hovered(moved);
        cameraMoved(true);
    }

    /** Picks up what can be dragged, puts it down again, or else clicks. */
    @Override
    protected final void clickCursor() {
        Tile tile = cursor();
        cursor = tile;
        if (draggedTo != null) {
            draggedTo = null;
            release();
        } else if (grab(tile)) {
            draggedTo = tile;
        } else {
            clicked(tile);
        }
        repaint();
    }

    @Override
    protected final void openMenuAtCursor() {
        openMenu(cursor(), pointOf(cursor()));
    }

    private void openMenu(Tile tile, Point at) {
        if (!menuAt(tile).isEmpty()) {
            new Menu("", () -> menuAt(tile)).popUp(this, at.x, at.y);
        }
    }

    private final class Pointer extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            Tile tile = tileAt(event);
            if (draggedTo != null) {
                release();
            }
            cursor = null;
            panned = false;
            draggedTo = tile != null && SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger() && grab(tile)
                    ? tile
                    : null;
            panFrom = draggedTo == null ? event.getPoint() : null;
            repaint();
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            Tile tile = tileAt(event);
            if (draggedTo != null && tile != null && !tile.equals(draggedTo)) {
                draggedTo = tile;
                dragTo(tile);
            } else if (panFrom != null && (panned || panFrom.distance(event.getPoint()) > 4)) {
                camera.pan(grid(), viewport(), event.getX() - panFrom.x, event.getY() - panFrom.y);
                panFrom = event.getPoint();
                panned = true;
                cameraMoved(true);
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            Tile tile = tileAt(event);
            // The press that closes a menu never arrives, and its release is no click.
            panned |= panFrom == null;
            boolean dragged = draggedTo != null;
            draggedTo = null;
            panFrom = null;
            if (dragged) {
                release();
            } else if (!panned && tile != null && (SwingUtilities.isRightMouseButton(event) || event.isControlDown())) {
                openMenu(tile, event.getPoint());
            } else if (!panned && tile != null && SwingUtilities.isLeftMouseButton(event)) {
                clicked(tile);
                hovered(null);
            }
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            hovered(tileAt(event));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            hovered(null);
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            camera.zoomAt(Math.pow(1.2, -event.getPreciseWheelRotation()), grid(), viewport(), event.getPoint());
            cameraMoved(false);
        }
    }
}
