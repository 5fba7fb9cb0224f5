package ghostlab.editor.window;

import ghostlab.editor.Draft;
import ghostlab.editor.MazeReview;
import ghostlab.editor.Pencil;
import ghostlab.editor.PlanPainter;
import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.CoordinatesLayer;
import ghostlab.kit.board.TilesLayer;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.draw.CachedLayer;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.words.Words;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The maze being drawn. */
final class DraftBoard extends BoardCanvas {
    private static final int KEY_HEIGHT = 24;

    /** Filling more tiles than this could take over a frame. */
    private static final int MOST_FILLED_AT_ONCE = 256 * 256;

    private final Draft draft;
    private final CachedLayer layer = new CachedLayer();

    DraftBoard(Draft draft) {
        super(new Camera());
        this.draft = draft;
        draft.observe(this::repaint);
        draft.observe(ChangeDetector.whenChanged(() -> new Tile(grid().width(), grid().height()), camera::fit));
        listen("editor.board");
    }

    @Override
    protected Grid grid() {
        return draft.maze().grid();
    }

    @Override
    public Viewport viewport() {
        Rectangle area = new Rectangle(getWidth(), getHeight() - Theme.look().px(KEY_HEIGHT));
        return camera.viewport(grid(), area, CoordinatesLayer.margin(Theme.look()));
    }

    @Override
    protected void paint(Graphics2D g, Viewport view) {
        Look look = Theme.look();
        Maze maze = draft.maze();
        MazeReview review = draft.review();
        Consumer<Graphics2D> painter =
                canvas -> PlanPainter.paint(new PaintContext(canvas, maze.grid(), view, look), maze.marks(), review);
        layer.draw(g, view.area(), painter, maze, review, view, look);
        Rectangle foot = new Rectangle(0, view.area().height, getWidth(), getHeight() - view.area().height);
        Draw.block(g, look.palette().floor, foot);
        new BoardLegend()
                .add(Words.of("key.wall"), TilesLayer::wallSwatch)
                .addExtras(grid(), Set.of(), false)
                .addLine(Words.of("key.live-path"), look.palette().good)
                .add(Words.of("key.fault"), PlanPainter::paintFault)
                .add(Words.of("key.assumed"), null)
                .paint(g, foot, look);
    }

    @Override
    protected boolean grab(Tile tile) {
        if (fillsInBackground()) {
            return false;
        }
        draft.beginStroke(tile);
        return true;
    }

    private boolean fillsInBackground() {
        return draft.pencil().tool() == Pencil.Tool.FILL
                && !draft.pencil().brush().isMark()
                && grid().size() > MOST_FILLED_AT_ONCE;
    }

    @Override
    protected void clicked(Tile tile) {
        Supplier<Maze> filling = draft.filling(tile);
        Job.run(this, "job.generating", progress -> filling.get()).ifPresent(draft::change);
    }

    @Override
    protected void dragTo(Tile tile) {
        draft.continueStroke(tile);
    }

    @Override
    protected void release() {
        draft.endStroke();
    }
}
