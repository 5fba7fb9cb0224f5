package ghostlab.problem;

import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.trace.Trace;
import org.jspecify.annotations.Nullable;

/** A search of an {@link Instance}, with every setting settled. */
public interface ConfiguredSearch extends Search {
    Instance instance();

    Convention convention();

    HeuristicKind estimate();

    ConfiguredSearch with(Strategy other);

    /** Whether h can guess too high here. */
    boolean mayOverestimate();

    /** A tile or a node, as the convention writes it. */
    String placeName(int place);

    /** The question about a maze that it answers or starts from; null for a graph. */
    default @Nullable Query onMaze() {
        return instance() instanceof Query query ? query : null;
    }

    /** What a trace was asked. */
    static ConfiguredSearch of(Trace trace) {
        return (ConfiguredSearch) trace.search();
    }

    /** Whether the path found is sure to be a cheapest one. */
    default boolean isOptimal() {
        return strategy().isOptimalFor(problem()) && !mayOverestimate();
    }

    /** Berkeley's course and the textbooks that search graphs call Dijkstra's algorithm uniform-cost search. */
    default boolean saysUniformCost() {
        return convention() == Convention.BERKELEY || onMaze() == null;
    }
}
