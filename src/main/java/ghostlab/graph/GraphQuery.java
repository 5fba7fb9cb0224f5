package ghostlab.graph;

import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Instance;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Move;
import ghostlab.search.Search;
import ghostlab.search.loop.Searcher;
import java.util.Arrays;
import java.util.List;

/**
 * A way through a graph, from its start to any one of its goals.
 *
 * @param teaches what the graph is for, or empty
 */
public record GraphQuery(String name, String teaches, Graph graph, int start, List<Integer> goals) implements Instance {
    public GraphQuery with(Graph other) {
        return new GraphQuery(name, teaches, other, start, goals);
    }

    public GraphQuery between(int newStart, List<Integer> newGoals) {
        return new GraphQuery(name, teaches, graph, newStart, List.copyOf(newGoals));
    }

    @Override
    public List<Algorithm> algorithms() {
        return Algorithm.ON_A_GRAPH;
    }

    @Override
    public List<HeuristicKind> heuristics() {
        return graph.hasH() ? List.of(HeuristicKind.GIVEN, HeuristicKind.ZERO) : List.of(HeuristicKind.ZERO);
    }

    @Override
    public GraphSearch search(SearchOptions options, Convention convention) {
        HeuristicKind estimate =
                options.heuristicAmong(heuristics(), graph.hasH() ? HeuristicKind.GIVEN : HeuristicKind.ZERO);
        return new GraphSearch(this, convention, estimate, options.strategy(estimate, convention));
    }

    @Override
    public int placeNamed(String vertex) {
        return graph.require(vertex);
    }

    @Override
    public int places() {
        return graph.size();
    }

    /** The least cost from each vertex to its nearest goal, or -1 where there is no way. */
    public long[] trueCosts(Searcher searcher) {
        // One more vertex leads to every goal for nothing, so a single search backwards covers them all.
        int beyond = graph.size();
        Move[][] back = Arrays.copyOf(graph.movesBack(), beyond + 1);
        back[beyond] = goals.stream().map(goal -> new Move(goal - beyond, 0)).toArray(Move[]::new);
        return Arrays.copyOf(
                searcher.costs(Search.outward(new GraphProblem(between(beyond, List.of()), back))), beyond);
    }
}
