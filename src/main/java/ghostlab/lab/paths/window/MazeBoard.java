package ghostlab.lab.paths.window;

import ghostlab.kit.board.TilesLayer;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.UiAction;
import ghostlab.lab.paths.model.PathEdits;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.MazePainter;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Shapes;
import ghostlab.maze.Tile;
import ghostlab.problem.Landmarks;
import ghostlab.problem.Query;
import ghostlab.tour.Visit;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pane's maze. Its start and goal can be dragged, and its walls painted. */
final class MazeBoard extends BoardCanvas {

    private final PathSession lab;
    private final int pane;
    private final Runnable repaintAll;
    private final IntPredicate claimClick;
    private final MazePainter painter = new MazePainter();
    private Consumer<Tile> dragging = tile -> {};
    private Tile last = new Tile(0, 0);

    MazeBoard(PathSession lab, int pane, Camera shared, Runnable repaintAll, IntPredicate claimClick) {
        super(shared);
        this.lab = lab;
        this.pane = pane;
        this.repaintAll = repaintAll;
        this.claimClick = claimClick;
        listen("lab.board");
    }

    @Override
    protected Grid grid() {
        return lab.results().scene().query().grid();
    }

    @Override
    public Viewport viewport() {
        return MazePainter.viewport(camera, lab.frame(pane), LegendStrip.areaAbove(lab, this), Theme.look());
    }

    @Override
    protected void paint(Graphics2D g, Viewport view) {
        painter.paint(g, lab.frame(pane), view, Theme.look());
        LegendStrip.paint(g, lab.frame(pane), this, view.area());
    }

    @Override
    protected void cameraMoved(boolean byPanning) {
        repaintAll.run();
    }

    /** Where tiles are too small to aim at, the ends have a wider reach and dragging elsewhere pans. */
    @Override
    protected boolean grab(Tile tile) {
        if (lab.exercise() != null || lab.isLocked() || !isOnTheMaze(tile)) {
            return false;
        }
        Query query = lab.scene().query();
        double tiles = Theme.look().px(TilesLayer.END_RADIUS) / viewport().tile();
        double reach = tiles > 0.6 ? Math.pow(tiles + 0.75, 2) : 0;
        boolean start = tile.squaredDistanceTo(query.startTile()) <= reach;
        if (start || (lab.scene().visit() == null && tile.squaredDistanceTo(query.goalTile()) <= reach)) {
            lab.edits().beginStroke();
            dragging = to -> lab.edits().moveEnd(start, to);
            return true;
        }
        if (grabLandmark(tile, reach)) {
            return true;
        }
        if (viewport().isCoarse()) {
            return false;
        }
        Cell cell = query.grid().cell(tile).isOpen() ? Cell.WALL : Cell.FLOOR;
        lab.edits().beginStroke();
        last = tile;
        dragging = to -> {
            lab.edits().paint(Shapes.line(last, to), cell);
            last = to;
        };
        dragging.accept(tile);
        return true;
    }

    private boolean grabLandmark(Tile tile, double reach) {
        List<Tile> landmarks = new ArrayList<>(lab.edits().landmarks());
        int held = IntStream.range(0, landmarks.size())
                .filter(at -> landmarks.get(at).squaredDistanceTo(tile) <= reach)
                .findFirst()
                .orElse(-1);
        if (held >= 0) {
            lab.edits().beginStroke();
            dragging = to -> {
                landmarks.set(held, to);
                lab.edits().placeLandmarks(landmarks);
            };
        }
        return held >= 0;
    }

    private List<MenuEntry> landmarkEntries(Tile tile) {
        List<Tile> now = lab.edits().landmarks();
        // When all are in use, the oldest makes way.
        Consumer<Boolean> place = on -> lab.edits()
                .placeLandmarks(Stream.concat(now.stream(), Stream.of(tile))
                        .filter(each -> on || !each.equals(tile))
                        .skip(on && now.size() == Landmarks.MOST ? 1 : 0)
                        .toList());
        return now.isEmpty()
                ? List.of()
                : List.of(
                        MenuEntry.RULE,
                        UiAction.toggle("landmark-here", () -> now.contains(tile), place),
                        new UiAction("only-landmark", () -> lab.edits().placeLandmarks(List.of(tile))),
                        new UiAction("spread-landmarks", () -> lab.edits().placeLandmarks(List.of())));
    }

    @Override
    protected void dragTo(Tile tile) {
        if (isOnTheMaze(tile) && isOnTheMaze(last)) {
            dragging.accept(tile);
        }
    }

    /** The board can be a moment behind what the lab is set to. */
    private boolean isOnTheMaze(Tile tile) {
        return !lab.scene().isGraph() && lab.scene().query().grid().contains(tile);
    }

    @Override
    protected void release() {
        lab.edits().endStroke();
        last = new Tile(0, 0);
    }

    @Override
    protected void clicked(Tile tile) {
        if (!claimClick.test(grid().index(tile))) {
            lab.attempt(exercise -> exercise.pick(grid().index(tile)));
        }
    }

    @Override
    protected void hovered(@Nullable Tile tile) {
        lab.highlight(tile != null && grid().cell(tile).isOpen() ? grid().index(tile) : -1);
    }

    @Override
    protected List<? extends MenuEntry> menuAt(Tile tile) {
        if (lab.isLocked() || !isOnTheMaze(tile)) {
            return List.of();
        }
        PathEdits edits = lab.edits();
        UiAction start = new UiAction("start-here", () -> edits.moveEnd(true, tile));
        UiAction goal = new UiAction("goal-here", () -> edits.moveEnd(false, tile));
        UiAction dot = UiAction.toggle("toggle-dot", () -> grid().cell(tile) == Cell.DOT, on -> edits.toggleDot(tile));
        if (lab.scene().visit() == null) {
            return List.of(start, goal, MenuEntry.group(landmarkEntries(tile)));
        }
        return lab.scene().visit() == Visit.DOTS ? List.of(start, dot) : List.of(start);
    }

    @Override
    protected String describe(Tile tile) {
        return lab.frame(pane).about(grid().index(tile));
    }
}
