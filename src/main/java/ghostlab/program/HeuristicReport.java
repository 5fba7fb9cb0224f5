package ghostlab.program;

import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.HeuristicAudit;
import ghostlab.graph.Vertex;
import ghostlab.search.ManyGoals;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A student's heuristic held against the truth, on the states that can be reached.
 *
 * @param states those that were checked, as a graph with the student's h
 * @param faultyPlace the tile or node of the worst fault, or -1
 * @param isWhole false if there were too many to check them all
 */
public record HeuristicReport(Graph states, HeuristicAudit audit, int faultyPlace, boolean isWhole) {
    private static final int MOST_STATES = 100_000;
    private static final int MOST_STATES_OF_A_TOUR = 5000;

    /**
     * The path that was found is always among the states, and then those nearest to it. A way through some of them costs no less
     * than the cheapest, so a fault that is found is a real one.
     */
    static HeuristicReport of(Problem problem, ProgramHeuristic heuristic, int[] path) {
        int most = problem instanceof ManyGoals ? MOST_STATES_OF_A_TOUR : MOST_STATES;
        List<Integer> states = IntStream.concat(IntStream.of(problem.start()), IntStream.of(path))
                .distinct()
                .limit(most)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Map<Integer, Integer> numbers = new HashMap<>();
        states.forEach(state -> numbers.put(state, numbers.size()));
        ToIntFunction<Integer> numberOf = state -> numbers.computeIfAbsent(state, unseen -> {
            states.add(unseen);
            return states.size() - 1;
        });

        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < states.size(); from++) {
            int state = states.get(from);
            for (Move move : problem.moves(state)) {
                if ((states.size() < most || numbers.containsKey(move.from(state))) && edges.size() < Graph.MAX_EDGES) {
                    edges.add(new Edge(from, numberOf.applyAsInt(move.from(state)), move.cost()));
                }
            }
        }
        return audit(problem, heuristic, states, edges, states.size() < most);
    }

    private static HeuristicReport audit(
            Problem problem, ProgramHeuristic heuristic, List<Integer> states, List<Edge> edges, boolean isWhole) {
        heuristic.fetch(states);
        Map<String, Integer> namesakes = new HashMap<>();
        List<Vertex> vertices = new ArrayList<>();
        for (int state : states) {
            String name = problem.name(state);
            int rank = namesakes.merge(name, 1, Integer::sum);
            vertices.add(new Vertex(name + (rank == 1 ? "" : " (set " + rank + ")"), heuristic.from(state), 0, 0));
        }
        Graph graph = new Graph(vertices, edges, true, true);
        List<Integer> goals = IntStream.range(0, states.size())
                .filter(at -> problem.isGoal(states.get(at)))
                .boxed()
                .toList();
        HeuristicAudit audit =
                new HeuristicAudit(new GraphQuery("", "", graph, 0, goals), new Searcher(), problem.rounding());
        int faulty = Stream.concat(
                        audit.overestimates().stream(),
                        audit.inconsistencies().stream().map(Edge::from))
                .findFirst()
                .map(at -> problem.place(states.get(at)))
                .orElse(-1);
        return new HeuristicReport(graph, audit, faulty, isWhole);
    }
}
