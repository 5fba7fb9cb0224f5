package ghostlab.graph;

import ghostlab.problem.Convention;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.ForwardingProblem;
import ghostlab.search.HeuristicCheck;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A graph's given h, held against the truth. */
public final class HeuristicAudit {
    private final long[] trueCosts;
    private final List<Integer> overestimates;
    private final List<Edge> inconsistencies;

    public HeuristicAudit(GraphQuery query, Searcher searcher) {
        this(query, searcher, 1);
    }

    /** {@code rounding} is by how much two costs may differ and yet be equal. */
    public HeuristicAudit(GraphQuery query, Searcher searcher, long rounding) {
        Graph graph = query.graph();
        GraphSearch search = query.search(SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB);
        Problem problem = new ForwardingProblem(search.problem()) {
            @Override
            public long rounding() {
                return rounding;
            }
        };
        HeuristicCheck check = new HeuristicCheck(problem, search.heuristic(), search.strategy());
        trueCosts = query.trueCosts(searcher);
        overestimates = IntStream.range(0, graph.size())
                .filter(vertex -> check.excess(vertex, trueCosts[vertex]) > 0)
                .boxed()
                .sorted(Comparator.comparingLong(vertex -> -check.excess(vertex, trueCosts[vertex])))
                .toList();
        inconsistencies = new PackedEdges(graph.edges().stream()
                .flatMap(edge -> graph.isDirected() ? Stream.of(edge) : Stream.of(edge, edge.reversed()))
                .filter(edge -> check.dropsTooFast(edge.from(), edge.to(), edge.cost()))
                .sorted(Comparator.comparingLong(edge -> edge.cost() + check.at(edge.to()) - check.at(edge.from())))
                .toList());
    }

    /** The least cost from a vertex to a goal, or -1 if there is no way. */
    public long trueCost(int vertex) {
        return trueCosts[vertex];
    }

    /** The vertices whose h is above their true cost, the worst first. */
    public List<Integer> overestimates() {
        return overestimates;
    }

    /** The edges along which h drops by more than they cost, each pointing that way, the worst first. */
    public List<Edge> inconsistencies() {
        return inconsistencies;
    }

    public boolean isAdmissible() {
        return overestimates.isEmpty();
    }

    /** An h that passes on every edge and still overestimates is above 0 at a goal, which the definition rules out. */
    public boolean isConsistent() {
        return inconsistencies.isEmpty() && isAdmissible();
    }
}
