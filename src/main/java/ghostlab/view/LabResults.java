package ghostlab.view;

import ghostlab.explain.SearchWords;
import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.maze.JunctionGraph;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.NodeLimit;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A lab scene with its searches run: a trace for each pane, and the truth to hold them against. */
public final class LabResults {
    private final LabScene scene;
    private final List<Trace> traces;
    private final int maxNodes;

    /** The least cost, or -1 if there is no path or none was found within the limit. */
    private final long cheapest;

    private final long @Nullable [] trueCosts;
    private final @Nullable JunctionGraph junctions;

    /** Traces that {@code before} already has for the same query and strategy are not run again. */
    public LabResults(LabScene scene, @Nullable LabResults before, Searcher searcher) {
        this.scene = scene;
        Query query = scene.query();
        requireRoomForLens(scene);
        maxNodes = NodeLimit.SHOWN / scene.options().size();
        List<Trace> known = before != null && before.scene.query().equals(query)
                ? before.traces.stream()
                        .filter(trace -> !before.isCut(trace) && !isCut(trace))
                        .toList()
                : List.of();
        traces = IntStream.range(0, scene.options().size())
                .mapToObj(scene::search)
                .map(search -> known.stream()
                        .filter(trace -> trace.search().equals(search))
                        .findFirst()
                        .orElseGet(() -> searcher.trace(search, maxNodes)))
                .toList();
        cheapest = traces.stream()
                .filter(trace ->
                        GridSearch.of(trace).isOptimal() && !trace.outcome().gaveUp())
                .map(Trace::outcome)
                .findFirst()
                .orElseGet(() -> searcher.run(GridSearch.of(query, Algorithm.ASTAR), NodeLimit.SHOWN))
                .cost();
        trueCosts = scene.lens().needsTrueCosts() ? GridSearch.trueCosts(query, searcher) : null;
        junctions =
                scene.lens() == Lens.JUNCTIONS ? new JunctionGraph(query.grid(), query.start(), query.goal()) : null;
    }

    /** Refuses a lens that has a number for more tiles than there is room for. */
    public static void requireRoomForLens(LabScene scene) {
        if (scene.lens().hidesSearch() && scene.query().grid().size() > NodeLimit.SHOWN) {
            throw new BadInputException(Words.of("limit.lens", NodeLimit.SHOWN, NodeLimit.megabytes()) + " "
                    + Words.of("limit.more-memory"));
        }
    }

    /** Refuses a race in which a search was stopped for want of memory. */
    public void requireWhole() {
        for (Trace trace : traces) {
            if (trace.outcome().gaveUp() && isCut(trace)) {
                throw new BadInputException(SearchWords.title(trace.strategy()) + ": " + result(trace) + " "
                        + Words.of("limit.more-memory"));
            }
        }
    }

    private boolean isCut(Trace trace) {
        return trace.outcome().generated() >= maxNodes;
    }

    public LabScene scene() {
        return scene;
    }

    public List<Trace> traces() {
        return traces;
    }

    /** The last position of the longest search. */
    public int end() {
        return traces.stream().mapToInt(Trace::end).max().orElse(0);
    }

    /** How much dearer than the cheapest a pane's path is; 0 if it found none. */
    public long excess(Trace trace) {
        return trace.outcome().found() && cheapest >= 0 ? trace.outcome().cost() - cheapest : 0;
    }

    /** The first expansion, from 0, at which the panes do not all take the same tile; -1 if they always do. */
    public int firstDifference() {
        for (int expansion = 0; expansion <= end() / 2; expansion++) {
            int tile = traces.get(0).stateTakenBy(expansion);
            for (Trace trace : traces) {
                if (trace.stateTakenBy(expansion) != tile) {
                    return expansion;
                }
            }
        }
        return -1;
    }

    /** The least cost from a tile to the goal; -1 if there is no way, or if the lens does not need it. */
    public long trueCost(int tile) {
        return trueCosts == null ? -1 : trueCosts[tile];
    }

    public @Nullable JunctionGraph junctions() {
        return junctions;
    }

    /** A pane's result in a sentence, which says so if the path is not the shortest. */
    public String result(Trace trace) {
        Outcome outcome = trace.outcome();
        if (outcome.gaveUp() && isCut(trace)) {
            return Words.of("result.cut", maxNodes, NodeLimit.megabytes());
        }
        if (outcome.found() && cheapest < 0) {
            return Words.of("result.unrated", Cost.format(outcome.cost()));
        }
        if (!outcome.found()) {
            return Words.of(outcome.gaveUp() ? "result.gave-up" : "result.no-path");
        }
        return excess(trace) == 0
                ? Words.of("result.shortest", Cost.format(outcome.cost()))
                : Words.of(
                        "result.longer",
                        Cost.format(outcome.cost()),
                        Cost.format(excess(trace)),
                        Cost.format(cheapest),
                        (double) excess(trace) / cheapest);
    }
}
