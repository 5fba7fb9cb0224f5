package ghostlab.lab.paths.model;

import ghostlab.graph.GraphEditor;
import ghostlab.graph.GraphQuery;
import ghostlab.kit.state.UndoHistory;
import ghostlab.maze.Cell;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.problem.Landmarks;
import ghostlab.problem.Query;
import ghostlab.tour.Visit;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Changes to the lab's maze or graph, with their undo history. */
public final class PathEdits {
    private final PathSession lab;
    private final UndoHistory<PathScene> history =
            new UndoHistory<>(scene -> scene.problem().weight());
    private @Nullable PathScene beforeStroke;

    PathEdits(PathSession lab) {
        this.lab = lab;
    }

    void clear() {
        history.clear();
        beforeStroke = null;
    }

    /** Moves the start or the goal, if the tile can be stood on. */
    public void moveEnd(boolean start, Tile tile) {
        Query query = lab.scene().query();
        if (query.grid().cell(tile).isOpen()) {
            int index = query.grid().index(tile);
            Query moved = start
                    ? query.between(index, query.goal())
                    : query.between(query.start(), index).barring(query.barred());
            edit(lab.scene().with(moved));
        }
    }

    /** Walls or opens some tiles, but never the start or a goal. */
    public void paint(List<Tile> tiles, Cell cell) {
        Query query = lab.scene().query();
        Visit visit = lab.scene().visit();
        int[] goals = visit == null ? new int[0] : visit.goalsIn(query.grid());
        int[] changed = tiles.stream()
                .mapToInt(query.grid()::index)
                .filter(tile -> tile != query.start()
                        && tile != query.goal()
                        && Arrays.binarySearch(goals, tile) < 0
                        && query.grid().cell(tile).isOpen() != cell.isOpen())
                .toArray();
        if (changed.length > 0) {
            edit(lab.scene().with(query.on(query.grid().with(changed, cell))));
        }
    }

    /** Puts a dot on an open tile, or takes it away. */
    public void toggleDot(Tile tile) {
        Query query = lab.scene().query();
        Cell cell = query.grid().cell(tile);
        if (cell.isOpen()) {
            edit(lab.scene().with(query.on(query.grid().with(tile, cell == Cell.DOT ? Cell.FLOOR : Cell.DOT))));
        }
    }

    /** Those on the board, whoever placed them. */
    public List<Tile> landmarks() {
        PathScene shown = lab.results().scene();
        if (!shown.hasLandmarks() || !lab.scene().hasLandmarks()) {
            return List.of();
        }
        List<Tile> placed = lab.scene().query().landmarks();
        return placed.isEmpty()
                ? Landmarks.of(shown.query()).tiles().stream()
                        .map(shown.query().grid()::tile)
                        .toList()
                : placed;
    }

    /** With none, the heuristic places its own again. A set with one in a wall or two together is ignored. */
    public void placeLandmarks(List<Tile> tiles) {
        Query query = lab.scene().query();
        if (tiles.stream()
                        .distinct()
                        .filter(tile -> query.grid().cell(tile).isOpen())
                        .count()
                == tiles.size()) {
            edit(lab.scene().with(query.withLandmarks(tiles)));
        }
    }

    public void setTunnels(Wrap wrap) {
        Query query = lab.scene().query();
        edit(lab.scene().with(query.on(query.grid().with(wrap))));
    }

    public void changeGraph(Function<GraphEditor, GraphQuery> change) {
        edit(lab.scene().with(change.apply(new GraphEditor(lab.scene().graph()))));
    }

    private void edit(PathScene next) {
        if (beforeStroke == null && !next.instance().equals(lab.scene().instance())) {
            history.remember(lab.scene());
        }
        lab.set(next);
    }

    /** All that is changed until {@link #endStroke} is undone as one step. */
    public void beginStroke() {
        endStroke();
        beforeStroke = lab.scene();
    }

    public void endStroke() {
        PathScene before = beforeStroke;
        beforeStroke = null;
        if (before != null && !before.instance().equals(lab.scene().instance())) {
            history.remember(before);
            lab.set(lab.scene());
        }
    }

    public boolean canUndo() {
        return history.canUndo() && beforeStroke == null;
    }

    public boolean canRedo() {
        return history.canRedo() && beforeStroke == null;
    }

    public void undo() {
        restore(history.undo(lab.scene()));
    }

    public void redo() {
        restore(history.redo(lab.scene()));
    }

    private void restore(PathScene earlier) {
        lab.set(lab.scene().with(lab.scene().problem().withBoardOf(earlier.problem())));
    }
}
