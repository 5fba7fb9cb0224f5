package ghostlab.ui.lab;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Shapes;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.render.board.LabPainter;
import ghostlab.render.draw.Camera;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.Viewport;
import ghostlab.render.layer.BoardLegend;
import ghostlab.session.Lab;
import ghostlab.ui.canvas.BoardCanvas;
import ghostlab.ui.widget.MenuEntry;
import ghostlab.ui.widget.Theme;
import ghostlab.ui.widget.UiAction;
import ghostlab.view.LabFrame;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pane's board. Its start and goal can be dragged, and its walls painted. */
final class LabBoard extends BoardCanvas {

    private final Lab lab;
    private final int pane;
    private final Runnable repaintAll;
    private final Predicate<Tile> claimClick;
    private final LabPainter painter = new LabPainter();
    private Consumer<Tile> dragging = tile -> {};
    private Tile last = new Tile(0, 0);

    LabBoard(Lab lab, int pane, Camera shared, Runnable repaintAll, Predicate<Tile> claimClick) {
        super(shared);
        this.lab = lab;
        this.pane = pane;
        this.repaintAll = repaintAll;
        this.claimClick = claimClick;
        listen("lab.board");
    }

    @Override
    protected Grid grid() {
        return GridSearch.of(lab.frame(pane).step().trace()).query().grid();
    }

    @Override
    public Viewport viewport() {
        Look look = Theme.look();
        return LabPainter.viewport(
                camera, lab.frame(pane), new Rectangle(getWidth(), getHeight() - keyHeight(getWidth())), look);
    }

    private BoardLegend key(int ofPane) {
        LabFrame frame = lab.frame(ofPane);
        return LabPainter.key(
                frame.results().scene(), frame.step().trace().strategy().algorithm(), Theme.palette());
    }

    /** The tallest of the panes' legends, so that their boards line up. */
    int keyHeight(int width) {
        int tallest = IntStream.range(0, lab.results().traces().size())
                .map(each -> key(each).height(width, Theme.look()))
                .max()
                .orElse(0);
        return Math.min(tallest, Theme.look().px(37));
    }

    @Override
    protected void paint(Graphics2D g, Viewport view) {
        Look look = Theme.look();
        LabFrame frame = lab.frame(pane);
        painter.paint(g, frame, view, look);
        Rectangle foot = new Rectangle(0, view.area().height, getWidth(), getHeight() - view.area().height);
        Draw.block(g, look.palette().floor, foot.x, foot.y, foot.width, foot.height);
        key(pane).paint(g, foot, grid(), look);
        Toolkit.getDefaultToolkit().sync();
    }

    @Override
    protected void cameraMoved(boolean byPanning) {
        repaintAll.run();
    }

    /** Where tiles are too small to aim at, the ends have a wider reach and dragging elsewhere pans. */
    @Override
    protected boolean grab(Tile tile) {
        Query query = lab.scene().query();
        if (lab.exercise() != null || lab.isLocked() || !query.grid().contains(tile)) {
            return false;
        }
        double tiles = Theme.look().px(LabPainter.END_RADIUS) / viewport().tile();
        double reach = tiles > 0.6 ? Math.pow(tiles + 0.75, 2) : 0;
        boolean start = tile.squaredDistanceTo(query.startTile()) <= reach;
        if (start || tile.squaredDistanceTo(query.goalTile()) <= reach) {
            lab.beginStroke();
            dragging = to -> lab.moveEnd(start, to);
            return true;
        }
        if (viewport().isCoarse()) {
            return false;
        }
        Cell cell = query.grid().cell(tile).isOpen() ? Cell.WALL : Cell.FLOOR;
        lab.beginStroke();
        last = tile;
        dragging = to -> {
            lab.paint(Shapes.line(last, to), cell);
            last = to;
        };
        dragging.accept(tile);
        return true;
    }

    @Override
    protected void dragTo(Tile tile) {
        if (lab.scene().query().grid().contains(tile)
                && lab.scene().query().grid().contains(last)) {
            dragging.accept(tile);
        }
    }

    @Override
    protected void release() {
        lab.endStroke();
        last = new Tile(0, 0);
    }

    @Override
    protected void clicked(Tile tile) {
        if (!claimClick.test(tile)) {
            lab.attempt(tile);
        }
    }

    @Override
    protected void hovered(@Nullable Tile tile) {
        lab.highlight(tile != null && grid().cell(tile).isOpen() ? tile : null);
    }

    @Override
    protected List<? extends MenuEntry> menuAt(Tile tile) {
        return lab.isLocked()
                ? List.of()
                : List.of(
                        new UiAction("start-here", () -> lab.moveEnd(true, tile)),
                        new UiAction("goal-here", () -> lab.moveEnd(false, tile)));
    }

    @Override
    protected String describe(Tile tile) {
        return lab.frame(pane).about(tile);
    }
}
