package ghostlab.lab.paths.model;

import ghostlab.kit.lab.LabSession;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.ProgramConsole;
import ghostlab.kit.state.Runner;
import ghostlab.problem.SearchOptions;
import ghostlab.search.loop.Searcher;
import java.util.function.Supplier;

/** The lab of paths: several algorithms on one problem. */
public final class PathSession extends LabSession<PathScene, PathResults, PathFrame> {
    private static final int FRAMES_FOR_A_STEP = 12;
    private static final int FRAMES_FOR_A_MOVE = 8;

    /** A long walk is hurried to take about this many frames. */
    private static final double FRAMES_FOR_A_WALK = 1200;

    private final Searcher searcher = new Searcher();
    private final PathEdits edits = new PathEdits(this);
    private final ProgramConsole console = new ProgramConsole();
    private int opened;
    private boolean cancelled;

    /** The moves made so far while a tour is played out, and otherwise -1. */
    private double walked = -1;

    /** A lesson's wrong answer, which is crossed. */
    private int wrongPlace = -1;

    public PathSession(PathScene scene, Runner runner) {
        super(
                new PathResults(scene, null, new Searcher()),
                each -> each.problem().board(),
                runner,
                FRAMES_FOR_A_STEP);
    }

    @Override
    protected Supplier<PathResults> prepare(PathScene next) {
        PathResults.requireRoom(next);
        if (!next.searchesLike(scene())) {
            dropExercise();
            walked = -1;
            runner.interrupt();
            cancelled = false;
        }
        PathResults before = results();
        boolean brief = cancelled;
        return () -> new PathResults(next, before, searcher, brief, console::print);
    }

    @Override
    protected void replaced(PathResults before) {
        int places = results().scene().instance().places();
        highlight(before.scene().instance().places() == places ? highlight() : -1);
    }

    @Override
    protected void startFrom(PathScene next) {
        super.startFrom(next);
        walked = -1;
        opened++;
        edits.clear();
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

    /** Cuts short the searches of a tour that is taking too long. */
    public void cancel() {
        cancelled = true;
        runner.interrupt();
        set(scene());
    }

    public void setOptions(int pane, SearchOptions options) {
        set(scene().withPanes(panes -> panes.set(pane, options)));
    }

    /** Shows every pane after so many expansions. */
    public void showAfter(int expansions) {
        goTo(expansions == Stage.WHOLE_SEARCH ? RESULT : 2 * expansions);
    }

    @Override
    public void goTo(int position) {
        walked = -1;
        super.goTo(position);
    }

    /** Panes that never differ are shown at their result. */
    @Override
    public boolean goToNotable() {
        goTo(RESULT);
        return super.goToNotable();
    }

    @Override
    public void setPlaying(boolean play) {
        walked = -1;
        super.setPlaying(play);
    }

    /** Plays each pane's tour or crowd out from its start. */
    public void walk() {
        goTo(RESULT);
        walked = 0;
    }

    /** A race that ends goes on to its walk. */
    @Override
    public void elapse(int frames) {
        if (walked >= 0) {
            int longest = results().longestWalk();
            walked += frames * Math.max(1.0 / FRAMES_FOR_A_MOVE, longest / FRAMES_FOR_A_WALK);
            // It rests a moment at the end.
            walked = walked > longest + 4 ? -1 : walked;
            changed();
        }
        boolean wasPlaying = isPlaying();
        super.elapse(frames);
        if (wasPlaying && !isPlaying() && scene().hasWalk()) {
            walk();
        }
    }

    /** For the first pane's algorithm. */
    @Override
    public SearchExercise newExercise() {
        return SearchExercise.of(scene());
    }

    /** Crosses a tile or a node, or with -1 none. */
    public void cross(int place) {
        if (place != wrongPlace) {
            wrongPlace = place;
            changed();
        }
    }

    @Override
    protected PathFrame frameOf(int pane, int position) {
        int crossed = wrongPlace < results().scene().instance().places() ? wrongPlace : -1;
        return new PathFrame(
                results(),
                results().traces().get(pane).at(position),
                highlight(),
                crossed,
                secret(),
                position == position() ? walked : -1);
    }
}
