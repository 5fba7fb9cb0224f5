package ghostlab.session;

import ghostlab.lesson.stage.Stage;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.SearchStep;
import ghostlab.view.LabFrame;
import ghostlab.view.LabResults;
import ghostlab.view.LabScene;
import ghostlab.view.Secret;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Search lab: several algorithms on one query, stepped together. */
public final class Lab extends Observable {
    /** The position that means "the result", whatever the searches come to. */
    public static final int RESULT = Integer.MAX_VALUE;

    /** At ordinary speed a race takes about this many frames, or less if it has few expansions. */
    private static final int FRAMES_FOR_A_RACE = 600;

    private static final double SLOWEST_POSITIONS_PER_FRAME = 1 / 12.0;

    private final Runner runner;
    private final Searcher searcher = new Searcher();
    private final UndoHistory<LabScene> history =
            new UndoHistory<>(each -> each.query().grid());
    private LabScene scene;
    private @Nullable LabScene beforeStroke;

    /** The walls as they were opened or last saved; null if no file holds any version of them. */
    private @Nullable Grid saved;

    private LabResults results;
    private int position = RESULT;
    private double positionsOwed;
    private boolean playing;
    private Secret secret = Secret.NONE;
    private @Nullable Tile highlight;
    private @Nullable Exercise exercise;

    public Lab(LabScene scene, Runner runner) {
        this.scene = scene;
        this.runner = runner;
        saved = scene.query().grid();
        results = new LabResults(scene, null, new Searcher());
    }

    /** Changes what is searched or shown. Every pane follows as soon as its search has run. */
    public void set(LabScene next) {
        LabResults.requireRoomForLens(next);
        exercise = next.searchesLike(scene) ? exercise : null;
        scene = next;
        LabResults before = results;
        runner.submit(() -> new LabResults(next, before, searcher), run -> {
            results = run;
            changed();
        });
        changed();
    }

    /** Starts afresh on another scene, showing its result. */
    public void open(LabScene next) {
        playing = false;
        position = RESULT;
        highlight = null;
        exercise = null;
        history.clear();
        beforeStroke = null;
        saved = next.query().grid();
        set(next);
    }

    /** Notes that no file holds the maze that was opened. */
    public void markUnsaved() {
        saved = null;
    }

    /** The same for a scene whose searches have been run already. */
    void open(LabResults run) {
        results = run;
        open(run.scene());
    }

    public void setOptions(int pane, SearchOptions options) {
        List<SearchOptions> all = new ArrayList<>(scene.options());
        all.set(pane, options);
        set(scene.withOptions(all));
    }

    /** Gives the first pane an algorithm. A pane that has it already changes places with the first, settings and all. */
    public void bringToFront(Algorithm algorithm) {
        List<SearchOptions> panes = new ArrayList<>(scene.options());
        int found = panes.stream().map(SearchOptions::algorithm).toList().indexOf(algorithm);
        if (found < 0) {
            panes.set(0, SearchOptions.of(algorithm));
        } else {
            Collections.swap(panes, 0, found);
        }
        set(scene.withOptions(panes));
    }

    /** Adds a pane with the first algorithm that is not on show yet. */
    public void addPane() {
        List<SearchOptions> options = new ArrayList<>(scene.options());
        options.add(Stream.of(Algorithm.ASTAR, Algorithm.BFS, Algorithm.GREEDY, Algorithm.DFS)
                .filter(algorithm -> options.stream().noneMatch(each -> each.algorithm() == algorithm))
                .findFirst()
                .map(SearchOptions::of)
                .orElseThrow());
        set(scene.withOptions(options));
    }

    public void removePane(int pane) {
        List<SearchOptions> options = new ArrayList<>(scene.options());
        options.remove(pane);
        set(scene.withOptions(options));
    }

    /** Moves the start or the goal, if the tile can be stood on. */
    public void moveEnd(boolean start, Tile tile) {
        Query query = scene.query();
        if (query.grid().cell(tile).isOpen()) {
            int index = query.grid().index(tile);
            edit(scene.with(
                    start
                            ? query.between(index, query.goal())
                            : new Query(query.grid(), query.start(), index, query.moves(), query.barred())));
        }
    }

    /** Walls or opens some tiles, but never the start or the goal. */
    public void paint(List<Tile> tiles, Cell cell) {
        Query query = scene.query();
        int[] changed = tiles.stream()
                .mapToInt(query.grid()::index)
                .filter(tile -> tile != query.start()
                        && tile != query.goal()
                        && query.grid().cell(tile).isOpen() != cell.isOpen())
                .toArray();
        if (changed.length > 0) {
            edit(scene.with(new Query(
                    query.grid().with(changed, cell), query.start(), query.goal(), query.moves(), query.barred())));
        }
    }

    public void setTunnels(Wrap wrap) {
        Query query = scene.query();
        edit(scene.with(
                new Query(query.grid().with(wrap), query.start(), query.goal(), query.moves(), query.barred())));
    }

    private void edit(LabScene next) {
        if (beforeStroke == null && !next.query().equals(scene.query())) {
            history.remember(scene);
        }
        set(next);
    }

    /** All that is painted or moved until {@link #endStroke} is undone as one step. */
    public void beginStroke() {
        endStroke();
        beforeStroke = scene;
    }

    public void endStroke() {
        LabScene before = beforeStroke;
        beforeStroke = null;
        if (before != null && !before.query().equals(scene.query())) {
            history.remember(before);
            changed();
        }
    }

    public boolean canUndo() {
        return history.canUndo() && beforeStroke == null;
    }

    public boolean canRedo() {
        return history.canRedo() && beforeStroke == null;
    }

    public void undo() {
        set(scene.withBoardOf(history.undo(scene)));
    }

    public void redo() {
        set(scene.withBoardOf(history.redo(scene)));
    }

    /** Whether there are walls that no file holds. */
    public boolean isUnsaved() {
        return !scene.query().grid().equals(saved);
    }

    public void savedAs(Maze written) {
        saved = written.grid();
        changed();
    }

    /** Shows every pane after so many expansions. */
    public void showAfter(int expansions) {
        goTo(expansions == Stage.WHOLE_SEARCH ? RESULT : 2 * expansions);
    }

    public void goTo(int wanted) {
        playing = false;
        position = wanted >= results.end() ? RESULT : Math.max(0, wanted);
        changed();
    }

    /** One expansion on or back. From the result, forwards starts again. */
    public void stepExpansion(boolean forwards) {
        goTo(forwards && position() == results.end() ? 0 : SearchStep.byExpansion(position(), forwards));
    }

    /** Goes to where the panes first take different tiles, and says whether they ever do. */
    public boolean goToFirstDifference() {
        int expansion = results.firstDifference();
        goTo(expansion < 0 ? RESULT : 2 * expansion + 1);
        return expansion >= 0;
    }

    public void setPlaying(boolean play) {
        position = play && position() == results.end() ? 0 : position;
        playing = play;
        changed();
    }

    public void elapse(int frames) {
        if (!playing) {
            return;
        }
        positionsOwed += frames * Math.max(SLOWEST_POSITIONS_PER_FRAME, (double) results.end() / FRAMES_FOR_A_RACE);
        if (positionsOwed >= 1) {
            position = position() + (int) positionsOwed;
            positionsOwed %= 1;
            if (position >= results.end()) {
                goTo(RESULT);
            } else {
                changed();
            }
        }
    }

    /** The lit tile as a search's state, or -1. */
    public int litState() {
        return highlight == null ? -1 : results.scene().query().grid().index(highlight);
    }

    public void lightState(int state) {
        highlight(state < 0 ? null : results.scene().query().grid().tile(state));
    }

    public void highlight(@Nullable Tile tile) {
        if (!Objects.equals(tile, highlight)) {
            highlight = tile;
            changed();
        }
    }

    /** Hands the first pane's algorithm to the student, or with null takes it back. */
    public void setExercise(@Nullable Exercise next) {
        playing = false;
        exercise = next;
        changed();
    }

    public void attempt(Tile tile) {
        if (exercise != null) {
            exercise.attempt(tile);
            changed();
        }
    }

    /** While a lesson has a question open, the lab can be neither changed nor read for the answer. */
    void keep(Secret answer) {
        secret = answer;
        changed();
    }

    public boolean isLocked() {
        return !secret.equals(Secret.NONE);
    }

    /** What was last asked for, which the race may not have caught up with. */
    public LabScene scene() {
        return scene;
    }

    public LabResults results() {
        return results;
    }

    public int position() {
        return Math.min(position, results.end());
    }

    /** The expansions made so far, or {@link Stage#WHOLE_SEARCH} at the result. */
    public int expansionsShown() {
        return position() == results.end() ? Stage.WHOLE_SEARCH : position() / 2;
    }

    public boolean isPlaying() {
        return playing;
    }

    public @Nullable Tile highlight() {
        return highlight;
    }

    public @Nullable Exercise exercise() {
        return exercise;
    }

    public LabFrame frame(int pane) {
        if (exercise != null) {
            return new LabFrame(results, exercise.step(), highlight, exercise.wrongTile(), secret);
        }
        return new LabFrame(
                results,
                results.traces()
                        .get(Math.min(pane, results.traces().size() - 1))
                        .at(position),
                highlight,
                null,
                secret);
    }
}
