package ghostlab.session;

import ghostlab.experiment.MarkedOrder;
import ghostlab.explain.RulingWords;
import ghostlab.explain.Words;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import ghostlab.search.trace.SearchStep;
import ghostlab.view.LabScene;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** "You be the algorithm": a student takes each next tile, and is told why when it is wrong. */
public final class Exercise {
    private final GridSearch search;
    private final TraceMarker marker;
    private SearchStep step;
    private @Nullable Ruling last;
    private Tile lastTile;
    private int mistakes;

    private Exercise(GridSearch search, TraceMarker marker, @Nullable Ruling last, Tile lastTile) {
        this.search = search;
        this.marker = marker;
        this.last = last;
        this.lastTile = lastTile;
        step = marker.step();
    }

    /** Begins at the start of a scene's first search. */
    public static Exercise of(LabScene scene) {
        return new Exercise(
                scene.search(0),
                new TraceMarker(scene.search(0)),
                null,
                scene.query().startTile());
    }

    /** Begins with a student's trace played up to its first wrong step, in the form that it follows longest. */
    public static Exercise of(LabScene scene, Path trace) {
        MarkedOrder marked = MarkedOrder.best(MarkedOrder.read(trace, scene.search(0)), scene.formsToMark());
        return new Exercise(marked.form(), marked.marker(), marked.fault(), marked.wrongTile());
    }

    void attempt(Tile tile) {
        if (!marker.isOver()) {
            last = marker.take(search.stateOf(tile));
            lastTile = tile;
            mistakes += last.isRight() ? 0 : 1;
            step = marker.step();
        }
    }

    public SearchStep step() {
        return step;
    }

    public @Nullable Tile wrongTile() {
        return last == null || last.isRight() || last.kind() == Ruling.Kind.UNFINISHED ? null : lastTile;
    }

    public boolean wentWrong() {
        return last != null && !last.isRight();
    }

    /** How the last step did, or what to do first. */
    public String feedback() {
        if (last != null && (!last.isRight() || !marker.isOver())) {
            return Words.of("exercise.step", last.step(), RulingWords.of(last, lastTile, search));
        }
        return marker.isOver()
                ? Words.of("exercise.done", step.trace().outcome().expanded(), mistakes)
                : Words.of("exercise.begin");
    }
}
