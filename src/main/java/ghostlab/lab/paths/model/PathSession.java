package ghostlab.lab.paths.model;

import ghostlab.kit.lab.StepCursor;
import ghostlab.kit.scene.Secret;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Observable;
import ghostlab.kit.state.ProgramConsole;
import ghostlab.kit.state.Runner;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.SearchStep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Search lab: several algorithms on one query, stepped together. */
public final class PathSession extends Observable {
    /** The position that means "the result", whatever the searches come to. */
    public static final int RESULT = StepCursor.RESULT;

    private static final int FRAMES_FOR_A_STEP = 12;

    private static final int FRAMES_FOR_A_MOVE = 8;

    /** Searches that take longer than this many frames are said to be running. */
    private static final int PATIENCE = 15;

    private final Runner runner;
    private final Searcher searcher = new Searcher();
    private final PathEdits edits = new PathEdits(this);
    private final ProgramConsole console = new ProgramConsole();
    private PathScene scene;
    private PathResults results;
    private int opened;
    private boolean cancelled;
    private int framesWaited;

    /** The moves made so far while a tour is played out, and otherwise -1. */
    private double walked = -1;

    private final StepCursor cursor = new StepCursor(() -> results().end(), FRAMES_FOR_A_STEP);
    private Secret secret = Secret.NONE;
    private int highlight = -1;

    /** A lesson's wrong answer, which is crossed while the search stays at that position. */
    private int wrongPlace = -1;

    private int wrongAt;
    private @Nullable SearchExercise exercise;

    public PathSession(PathScene scene, Runner runner) {
        this.scene = scene;
        this.runner = runner;
        edits.startFrom(scene);
        results = new PathResults(scene, null, new Searcher());
    }

    /** Changes what is searched or shown. Every pane follows as soon as its search has run. */
    public void set(PathScene next) {
        PathResults.requireRoom(next);
        if (!next.searchesLike(scene)) {
            exercise = null;
            walked = -1;
            runner.interrupt();
            cancelled = false;
        }
        scene = next;
        PathResults before = results;
        boolean brief = cancelled;
        runner.submit(() -> new PathResults(next, before, searcher, brief, console::print), run -> {
            highlight = run.scene().instance().places()
                            == results.scene().instance().places()
                    ? highlight
                    : -1;
            results = run;
            framesWaited = 0;
            changed();
        });
        changed();
    }

    /** Starts afresh on another scene, showing its result. */
    public void open(PathScene next) {
        PathResults.requireRoom(next);
        cursor.goTo(RESULT);
        highlight = -1;
        exercise = null;
        walked = -1;
        opened++;
        edits.startFrom(next);
        set(next);
    }

    /** How many scenes have been opened, so that a view can tell another board from an edit. */
    public int opened() {
        return opened;
    }

    public ProgramConsole console() {
        return console;
    }

    public PathEdits edits() {
        return edits;
    }

    /** Whether the panes have yet to catch up with the scene. */
    public boolean isBusy() {
        return !results.scene().equals(scene);
    }

    /** Whether that has gone on long enough to be worth saying. */
    public boolean isSlow() {
        return isBusy() && framesWaited >= PATIENCE;
    }

    /** Cuts short the searches of a tour that is taking too long. */
    public void cancel() {
        cancelled = true;
        runner.interrupt();
        set(scene);
    }

    /** The same for a scene whose searches have been run already. */
    public void open(PathResults run) {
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

    /** The first pane is the one that exercises, marking and printed tables follow. */
    public void makeFirst(int pane) {
        List<SearchOptions> panes = new ArrayList<>(scene.options());
        Collections.swap(panes, 0, pane);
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

    /** Shows every pane after so many expansions. */
    public void showAfter(int expansions) {
        goTo(expansions == Stage.WHOLE_SEARCH ? RESULT : 2 * expansions);
    }

    public void goTo(int wanted) {
        walked = -1;
        cursor.goTo(wanted);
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
        cursor.setPlaying(play);
        walked = -1;
        changed();
    }

    /** Plays each pane's tour or crowd out from its start. */
    public void walk() {
        goTo(RESULT);
        walked = 0;
    }

    private void walkOn(int frames) {
        int longest = results.longestWalk();
        walked += frames * Math.max(1.0 / FRAMES_FOR_A_MOVE, longest / (2.0 * StepCursor.FRAMES_FOR_A_RACE));
        // It rests a moment at the end.
        walked = walked > longest + 4 ? -1 : walked;
        changed();
    }

    public void elapse(int frames) {
        if (isBusy() && framesWaited < PATIENCE) {
            framesWaited += frames;
            if (isSlow()) {
                changed();
            }
        }
        if (walked >= 0) {
            walkOn(frames);
        }
        if (cursor.elapse(frames)) {
            walked = cursor.isAtEnd() && scene.hasWalk() ? 0 : -1;
            changed();
        }
    }

    /** Lights a tile or a node in every pane, or with -1 none. */
    public void highlight(int place) {
        if (place != highlight) {
            highlight = place;
            changed();
        }
    }

    /** Hands the first pane's algorithm to the student, or with null takes it back. */
    public void setExercise(@Nullable SearchExercise next) {
        cursor.setPlaying(false);
        exercise = next;
        changed();
    }

    public void attempt(int place) {
        if (exercise != null) {
            exercise.attempt(place);
            changed();
        }
    }

    /** While a lesson has a question open, the lab can be neither changed nor read for the answer. */
    public void keep(Secret answer) {
        secret = answer;
        changed();
    }

    /** Crosses a tile or a node, or with -1 none. */
    public void cross(int place) {
        wrongPlace = place;
        wrongAt = position();
        changed();
    }

    public boolean isLocked() {
        return !secret.equals(Secret.NONE);
    }

    /** What was last asked for, which the race may not have caught up with. */
    public PathScene scene() {
        return scene;
    }

    public PathResults results() {
        return results;
    }

    public int position() {
        return cursor.position();
    }

    /** The expansions made so far, or {@link Stage#WHOLE_SEARCH} at the result. */
    public int expansionsShown() {
        return position() == results.end() ? Stage.WHOLE_SEARCH : position() / 2;
    }

    public boolean isPlaying() {
        return cursor.isPlaying();
    }

    public int highlight() {
        return highlight;
    }

    public @Nullable SearchExercise exercise() {
        return exercise;
    }

    public PathFrame frame(int pane) {
        if (exercise != null && results.scene().instance().equals(scene.instance())) {
            return new PathFrame(results, exercise.step(), highlight, exercise.wrongPlace(), secret, -1);
        }
        return new PathFrame(
                results,
                results.traces()
                        .get(Math.min(pane, results.traces().size() - 1))
                        .at(position()),
                highlight,
                position() == wrongAt && wrongPlace < results.scene().instance().places() ? wrongPlace : -1,
                secret,
                walked);
    }
}
