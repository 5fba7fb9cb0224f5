package ghostlab.graph;

import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.search.Algorithm;
import ghostlab.search.BothWays;
import ghostlab.search.Heuristic;
import ghostlab.search.Problem;
import ghostlab.search.Strategy;

/** A search of a graph, with every setting settled. */
public record GraphSearch(GraphQuery instance, Convention convention, HeuristicKind estimate, Strategy strategy)
        implements ConfiguredSearch {
    @Override
    public Problem problem() {
        Problem forwards = new GraphProblem(instance, instance.graph().moves);
        return strategy.algorithm() == Algorithm.BIDIRECTIONAL
                ? new BothWays(
                        forwards, new GraphProblem(instance, instance.graph().movesBack()), instance.goals())
                : forwards;
    }

    @Override
    public Heuristic heuristic() {
        long[] given = instance.graph().estimates;
        return estimate == HeuristicKind.GIVEN ? vertex -> given[vertex] : vertex -> 0;
    }

    @Override
    public GraphSearch with(Strategy other) {
        return new GraphSearch(instance, convention, estimate, other);
    }

    /** Given values are not taken on trust. {@link HeuristicAudit} finds out what they really do. */
    @Override
    public boolean mayOverestimate() {
        return estimate != HeuristicKind.ZERO;
    }

    @Override
    public String placeName(int vertex) {
        return instance.graph().name(vertex);
    }
}
