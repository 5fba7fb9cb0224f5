package ghostlab.session;

import ghostlab.experiment.Marking;
import ghostlab.explain.RulingWords;
import ghostlab.explain.Words;
import ghostlab.maze.Tile;
import ghostlab.view.LabScene;
import ghostlab.search.Query;
import ghostlab.search.TraceMarker;
import ghostlab.search.SearchStep;
import ghostlab.search.Strategy;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** "You be the algorithm": a student takes each next tile, and is told why when it is wrong. */
public final class Exercise {
    private final Query query;
    private final Strategy strategy;
    private final TraceMarker marker;
    private SearchStep step;
    private TraceMarker.@Nullable Ruling last;
    private int mistakes;

    /** Begins at the start of a scene's first search. */
    public Exercise(LabScene scene) {
        query = scene.query();
        strategy = scene.strategy(0);
        marker = new TraceMarker(query, strategy);
        step = marker.step();
    }

    /** Begins with a student's trace played up to its first wrong step. */
    public Exercise(LabScene scene, Path trace) {
        this(scene);
        Marking marking = Marking.of(trace, marker);
        last = marking.wrong();
        if (marking.result() == Marking.Result.PASS && !marker.isOver()) {
            marker.expand(query.goalTile());
        }
        step = marker.step();
    }

    void attempt(Tile tile) {
        if (!marker.isOver()) {
            last = marker.expand(tile);
            mistakes += last.isRight() ? 0 : 1;
            step = marker.step();
        }
    }

    public SearchStep step() {
        return step;
    }

    public @Nullable Tile wrongTile() {
        return last == null || last.isRight() || last.kind() == TraceMarker.Ruling.Kind.UNFINISHED ? null : last.tile();
    }

    public boolean wentWrong() {
        return last != null && !last.isRight();
    }

    /** How the last step did, or what to do first. */
    public String feedback() {
        if (last != null && (!last.isRight() || !marker.isOver())) {
            return Words.of("exercise.step", last.step(), RulingWords.of(last, query, strategy));
        }
        return marker.isOver()
                ? Words.of("exercise.done", step.trace().outcome().expanded(), mistakes)
                : Words.of("exercise.begin");
    }
}
