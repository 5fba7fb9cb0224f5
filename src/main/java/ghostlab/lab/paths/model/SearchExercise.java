package ghostlab.lab.paths.model;

import ghostlab.kit.words.RulingWords;
import ghostlab.kit.words.Words;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.search.Problem;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import ghostlab.search.trace.SearchStep;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** "You be the algorithm": a student takes each next tile or node, and is told why when it is wrong. */
public final class SearchExercise {
    private final ConfiguredSearch search;
    private final TraceMarker marker;
    private SearchStep step;
    private @Nullable Ruling last;
    private int lastPlace;
    private String lastName;
    private int mistakes;

    private SearchExercise(MarkedOrder sofar) {
        search = sofar.form();
        marker = sofar.marker();
        last = sofar.fault();
        lastPlace = sofar.wrongPlace();
        lastName = sofar.wrongName();
        step = marker.step();
    }

    /** Begins at the start of a scene's first search. */
    public static SearchExercise of(PathScene scene) {
        ConfiguredSearch search = scene.withoutPrograms().search(0);
        return new SearchExercise(new MarkedOrder(search, new TraceMarker(search), null, -1, ""));
    }

    /** Begins with a student's trace played up to its first wrong step, in the form that it follows longest. */
    public static SearchExercise of(PathScene scene, Path trace) {
        List<ConfiguredSearch> forms = scene.withoutPrograms().formsToMark();
        return new SearchExercise(
                MarkedOrder.best(Marking.completed(Order.read(trace, scene.search(0)), forms), forms));
    }

    void attempt(int place) {
        if (!marker.isOver()) {
            last = marker.take(search.instance().canStandOn(place) ? place : TraceMarker.NO_STATE);
            lastPlace = place;
            lastName = search.placeName(place);
            mistakes += last.isRight() ? 0 : 1;
            step = marker.step();
        }
    }

    public SearchStep step() {
        return step;
    }

    /** The tile or node of a wrong last step, or -1. */
    public int wrongPlace() {
        return wentWrong() ? lastPlace : -1;
    }

    public boolean wentWrong() {
        return last != null && !last.isRight();
    }

    /** How the last step did, or what to do first. */
    public String feedback() {
        if (last != null && (!last.isRight() || !marker.isOver())) {
            return Words.of("exercise.step", last.step(), RulingWords.of(last, lastName, search));
        }
        return marker.isOver()
                ? Words.of("exercise.done", step.trace().outcome().expanded(), mistakes)
                : Words.of(search.onMaze() == null ? Problem.Noun.NODE : Problem.Noun.TILE, "exercise.begin");
    }
}
