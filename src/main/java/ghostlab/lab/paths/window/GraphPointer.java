package ghostlab.lab.paths.window;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Theme;
import ghostlab.lab.paths.model.PathSession;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.SwingUtilities;

/** What the pointer does on a graph: it moves and connects vertices, and pans and zooms. */
final class GraphPointer extends MouseAdapter {
    private enum Gesture {
        NONE,
        PAN,
        MOVE,
        CONNECT
    }

    private static final int HANDLE_RADIUS = 8;
    private static final int SLACK = 4;

    private final GraphBoard board;
    private final PathSession lab;
    private final GraphTools tools;
    private Gesture gesture = Gesture.NONE;
    private GraphTools.Part pressed = GraphTools.Part.NONE;
    private Point last = new Point();

    /** From the pointer to the centre of the vertex that it holds. */
    private Point grip = new Point();

    private boolean dragged;

    /** The vertex that shows the handle from which an edge is drawn, or -1. */
    private int near = -1;

    GraphPointer(GraphBoard board, PathSession lab, GraphTools tools) {
        this.board = board;
        this.lab = lab;
        this.tools = tools;
    }

    private boolean hasHandle() {
        return near >= 0 && near < board.drawing().graph().size() && tools.mayEdit();
    }

    private Shape handle() {
        RoundRectangle2D shape = board.drawing().shape(near);
        int radius = Theme.look().px(HANDLE_RADIUS);
        return Draw.disc(shape.getMaxX() + radius * 0.7, shape.getCenterY(), radius);
    }

    void paint(Graphics2D g) {
        Palette palette = Theme.palette();
        if (gesture == Gesture.CONNECT && dragged) {
            Line2D edge = new Line2D.Double(board.pointOf(pressed.vertex()), last);
            Draw.draw(g, palette.good, Draw.dashed(Theme.look().px(2)), edge);
        } else if (gesture == Gesture.NONE && hasHandle()) {
            Draw.fill(g, palette.good, handle());
            Draw.label(g, "+", Theme.look().strong(), Palette.inkOn(palette.good), handle().getBounds2D(), -1);
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (board.isDrawn()) {
            int before = near;
            near = hasHandle() && handle().contains(event.getPoint())
                    ? near
                    : board.drawing().vertexAt(event.getPoint(), Theme.look().px(2 * HANDLE_RADIUS));
            lab.highlight(board.drawing().vertexAt(event.getPoint(), 2));
            if (near != before) {
                board.repaint();
            }
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        near = -1;
        lab.highlight(-1);
        board.repaint();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        gesture = Gesture.NONE;
        if (!board.isDrawn() || !board.finishTyping()) {
            return;
        }
        board.requestFocusInWindow();
        tools.use(board);
        last = event.getPoint();
        dragged = false;
        boolean onHandle = hasHandle() && handle().contains(last);
        pressed = onHandle ? new GraphTools.Part(near, -1) : board.partAt(last);
        if (pressed.vertex() < 0 || !tools.mayEdit() || !SwingUtilities.isLeftMouseButton(event)) {
            gesture = Gesture.PAN;
        } else {
            gesture = onHandle || event.isShiftDown() ? Gesture.CONNECT : Gesture.MOVE;
            grip = new Point(board.pointOf(pressed.vertex()).x - last.x, board.pointOf(pressed.vertex()).y - last.y);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (gesture == Gesture.NONE || !isStillThere() || (!dragged && last.distance(event.getPoint()) <= SLACK)) {
            return;
        }
        if (gesture == Gesture.PAN) {
            tools.camera.pan(event.getX() - last.x, event.getY() - last.y, board.area(), Theme.look());
        } else if (gesture == Gesture.MOVE) {
            if (!dragged) {
                lab.edits().beginStroke();
            }
            Point2D to = inside(event.getX() + grip.x, event.getY() + grip.y);
            tools.change(editor -> editor.move(pressed.vertex(), to.getX(), to.getY()));
        } else {
            lab.highlight(board.drawing().vertexAt(event.getPoint(), SLACK));
        }
        dragged = true;
        last = event.getPoint();
        tools.repaintAll();
    }

    /** A key can undo or replace the graph while the button is held. */
    private boolean isStillThere() {
        return board.isDrawn()
                && lab.scene().isGraph()
                && pressed.vertex() < lab.scene().instance().places()
                && pressed.vertex() < board.drawing().graph().size();
    }

    private Point2D inside(int x, int y) {
        Rectangle area = board.area();
        int margin = Theme.look().px(30);
        return board.pointAt(new Point(
                Math.max(margin, Math.min(area.width - margin, x)),
                Math.max(margin, Math.min(area.height - margin, y))));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Gesture ended = gesture;
        gesture = Gesture.NONE;
        lab.edits().endStroke();
        if (ended == Gesture.NONE || !isStillThere()) {
            return;
        }
        if (!dragged) {
            Dialogs.guard(() -> click(event));
        } else if (ended == Gesture.CONNECT && board.area().contains(event.getPoint())) {
            Dialogs.guard(() -> connectTo(event.getPoint()));
        }
        near = -1;
        board.repaint();
    }

    private void click(MouseEvent event) {
        if (SwingUtilities.isRightMouseButton(event) || event.isControlDown()) {
            board.openMenu(pressed, event.getPoint());
        } else if ((pressed.vertex() < 0 || !board.answerWith(pressed.vertex())) && tools.mayEdit()) {
            if (event.getClickCount() != 2) {
                tools.select(pressed);
            } else if (pressed.equals(GraphTools.Part.NONE)) {
                tools.add(inside(event.getX(), event.getY()));
            } else {
                tools.type(pressed);
            }
        }
    }

    /** An edge that ends on nothing makes a vertex there. One that never left its vertex is no edge. */
    private void connectTo(Point pixel) {
        int to = board.drawing().vertexAt(pixel, SLACK);
        if (to >= 0 && to != pressed.vertex()) {
            tools.connect(pressed.vertex(), to);
        } else if (board.drawing().vertexAt(pixel, Theme.look().px(3 * HANDLE_RADIUS)) < 0) {
            Point2D at = inside(pixel.x, pixel.y);
            lab.edits().beginStroke();
            tools.change(editor -> editor.add(at.getX(), at.getY()));
            tools.connect(pressed.vertex(), lab.scene().instance().places() - 1);
            lab.edits().endStroke();
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (board.isDrawn() && board.finishTyping()) {
            tools.camera.zoomAt(
                    Math.pow(1.2, -event.getPreciseWheelRotation()), event.getPoint(), board.area(), Theme.look());
            tools.repaintAll();
        }
    }
}
