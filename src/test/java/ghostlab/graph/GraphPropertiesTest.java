package ghostlab.graph;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.dice.Dice;
import ghostlab.files.Names;
import ghostlab.graph.io.DotWriter;
import ghostlab.graph.io.GraphReader;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.GoalTest;
import ghostlab.search.Move;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.search.loop.Searcher;
import ghostlab.search.marking.TraceMarker;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded graphs with parallel edges, loops, zero costs and several goals, against Floyd and Warshall's table. */
class GraphPropertiesTest {
    private static final long NO_WAY = Long.MAX_VALUE / 4;
    private final Searcher searcher = new Searcher();

    private static long[] toNearestGoal(Graph graph, List<Integer> goals, boolean countEdges) {
        int size = graph.size();
        long[][] least = new long[size][size];
        for (int vertex = 0; vertex < size; vertex++) {
            Arrays.fill(least[vertex], NO_WAY);
            least[vertex][vertex] = 0;
        }
        for (Edge listed : graph.edges()) {
            for (Edge edge : graph.isDirected() ? List.of(listed) : List.of(listed, listed.reversed())) {
                least[edge.from()][edge.to()] = Math.min(least[edge.from()][edge.to()], countEdges ? 1 : edge.cost());
            }
        }
        for (int via = 0; via < size; via++) {
            for (long[] row : least) {
                for (int to = 0; to < size; to++) {
                    row[to] = Math.min(row[to], row[via] + least[via][to]);
                }
            }
        }
        return Stream.of(least)
                .mapToLong(
                        row -> goals.stream().mapToLong(goal -> row[goal]).min().orElseThrow())
                .toArray();
    }

    /** Each h is a random share of the true cost, in percent up to {@code most}, so up to 100 it is admissible but seldom consistent. */
    static GraphQuery seeded(int seed, int most) {
        Dice dice = new Dice(seed);
        int size = 2 + dice.roll(14);
        List<Edge> edges = Stream.generate(() -> new Edge(
                        dice.roll(size), dice.roll(size), dice.roll(5) == 0 ? 0 : dice.roll(200) * Cost.STEP / 10))
                .limit(dice.roll(4 * size))
                .toList();
        List<Integer> goals = Stream.generate(() -> dice.roll(size))
                .limit(1 + dice.roll(2))
                .distinct()
                .toList();
        List<Vertex> plain = IntStream.range(0, size)
                .mapToObj(vertex -> new Vertex(Names.letters(size - vertex), 0, vertex, vertex % 3))
                .toList();
        long[] truth = toNearestGoal(new Graph(plain, edges, seed % 2 == 0, false), goals, false);
        List<Vertex> vertices = IntStream.range(0, size)
                .mapToObj(vertex ->
                        plain.get(vertex).withH(Math.min(truth[vertex], 500 * Cost.STEP) / 100 * dice.roll(most + 1)))
                .toList();
        return new GraphQuery("seeded", "", new Graph(vertices, edges, seed % 2 == 0, true), dice.roll(size), goals);
    }

    private static long cheapest(GraphQuery query, boolean countEdges) {
        long cost = toNearestGoal(query.graph(), query.goals(), countEdges)[query.start()];
        return cost >= NO_WAY ? -1 : cost;
    }

    private Outcome run(GraphQuery query, SearchOptions options) {
        return searcher.run(query.search(options, Convention.GHOSTLAB));
    }

    @Test
    void bidirectionalSearchFindsACheapestPathAlongTheArrowsToAnyGoal() {
        for (int seed = 0; seed < 1500; seed++) {
            GraphQuery query = seeded(seed, 100);
            for (Ties ties : Ties.values()) {
                long cost = run(query, SearchOptions.of(Algorithm.BIDIRECTIONAL).with(ties))
                        .cost();
                assertThat(cost).as("seed " + seed).isEqualTo(cheapest(query, false));
                if (cost >= 0) {
                    int[] path = searcher.lastPath();
                    assertThat(path[0]).isEqualTo(query.start());
                    assertThat(query.goals()).contains(path[path.length - 1]);
                    assertThat(IntStream.range(1, path.length)
                                    .mapToLong(at -> Stream.of(query.graph().moves[path[at - 1]])
                                            .filter(move -> move.from(path[at - 1]) == path[at])
                                            .mapToLong(Move::cost)
                                            .min()
                                            .orElseThrow())
                                    .sum())
                            .isEqualTo(cost);
                }
            }
        }
    }

    @Test
    void uniformCostAndAStarAreOptimalUnderEveryTieRuleAndOnlyReopeningMakesAStarSo() {
        int missedWithoutReopening = 0;
        for (int seed = 0; seed < 1500; seed++) {
            GraphQuery query = seeded(seed, 100);
            for (Ties ties : Ties.values()) {
                for (Algorithm algorithm : List.of(Algorithm.DIJKSTRA, Algorithm.ASTAR)) {
                    assertThat(run(query, SearchOptions.of(algorithm).with(ties))
                                    .cost())
                            .as("seed " + seed)
                            .isEqualTo(cheapest(query, false));
                }
            }
            missedWithoutReopening +=
                    run(query, SearchOptions.of(Algorithm.ASTAR).withReopen(false))
                                            .cost()
                                    > cheapest(query, false)
                            ? 1
                            : 0;
        }
        assertThat(missedWithoutReopening).isPositive();
    }

    @Test
    void everyAlgorithmFindsARealPathJustWhenThereIsOne() {
        for (int seed = 0; seed < 400; seed++) {
            GraphQuery query = seeded(seed, 300);
            for (Algorithm algorithm : query.algorithms()) {
                Trace trace = searcher.trace(query.search(SearchOptions.of(algorithm), Convention.GHOSTLAB));
                int[] path = trace.path();
                if (trace.outcome().gaveUp()) {
                    continue;
                }
                assertThat(path.length > 0).as(algorithm + ", seed " + seed).isEqualTo(cheapest(query, false) >= 0);
                for (int at = 1; at < path.length; at++) {
                    Edge taken = new Edge(path[at - 1], path[at], 0);
                    assertThat(query.graph().edges().stream().map(edge -> new Edge(edge.from(), edge.to(), 0)))
                            .anyMatch(edge -> edge.equals(taken)
                                    || (!query.graph().isDirected() && edge.equals(taken.reversed())));
                }
                if (algorithm == Algorithm.BFS || algorithm == Algorithm.ITERATIVE_DEEPENING) {
                    assertThat(path.length - 1L)
                            .as(algorithm + ", seed " + seed)
                            .isEqualTo(cheapest(query, true));
                }
            }
        }
    }

    @Test
    void theAuditNamesJustTheNodesThatAreTooHighAndAConsistentHNeverReopens() {
        for (int seed = 0; seed < 600; seed++) {
            GraphQuery query = seeded(seed, 130);
            long[] truth = toNearestGoal(query.graph(), query.goals(), false);
            HeuristicAudit audit = new HeuristicAudit(query, searcher);
            assertThat(audit.overestimates())
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, truth.length)
                            .filter(vertex ->
                                    query.graph().vertices().get(vertex).h() > truth[vertex])
                            .boxed()
                            .toList());
            if (audit.isConsistent()) {
                assertThat(searcher.trace(query.search(SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB))
                                .order())
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void theMarkerPassesOurOwnOrdersTreeSearchAndAlphabeticalTiesIncluded() {
        for (int seed = 0; seed < 300; seed++) {
            for (Algorithm algorithm :
                    Stream.of(Algorithm.values()).filter(Algorithm::isMarkable).toList()) {
                SearchOptions options = SearchOptions.of(algorithm)
                        .with(Ties.values()[seed % 4])
                        .with(seed % 3 == 0 ? Variant.NO_CLOSED_SET : Variant.STANDARD);
                GraphSearch search = seeded(seed, 120).search(options, Convention.GHOSTLAB);
                Trace trace = searcher.trace(search, 300);
                if (!trace.outcome().gaveUp()) {
                    assertThat(new TraceMarker(search).mark(trace.order()))
                            .as(algorithm + ", seed " + seed)
                            .isNull();
                }
            }
        }
    }

    @Test
    void inTreeSearchAPlaceShowsTheNodeThatLeavesFirst() {
        GraphQuery romania = GraphReader.bundled("romania").toDraw(note -> {});
        SearchStep step = searcher.trace(romania.search(
                        SearchOptions.of(Algorithm.ASTAR).with(Variant.NO_CLOSED_SET), Convention.GHOSTLAB))
                .after(5);
        assertThat(step.nodeAt(romania.placeNamed("Craiova")).priority()).isEqualTo(526 * Cost.STEP);
    }

    @Test
    void aMazeAsAGraphHasTheSameCheapestPathAndAConsistentH() {
        for (int seed = 0; seed < 80; seed++) {
            Query query = Mazes.anyQuery(Mazes.withTunnels(seed, seed % 2 == 0).grid(), new Dice(seed), Moves.FOUR);
            GraphQuery graph = MazeGraph.of("maze", query);
            assertThat(run(graph, SearchOptions.of(Algorithm.ASTAR)).cost())
                    .isEqualTo(searcher.run(GridSearch.of(query, Algorithm.DIJKSTRA))
                            .cost());
            assertThat(new HeuristicAudit(graph, searcher).isConsistent()).isTrue();
        }
    }

    @Test
    void dotIsReadBackAsItWasWritten() {
        for (int seed = 0; seed < 60; seed++) {
            GraphQuery query = new GraphEditor(seeded(seed, 100))
                    .describe(
                            0,
                            List.of("São \"P\"", "a,b", "node", "x\\", "<b>", "12")
                                    .get(seed % 6),
                            "0");
            assertThat(GraphReader.parse("g.dot", DotWriter.write(query)).toDraw(note -> {}))
                    .isEqualTo(query);
        }
    }

    @Test
    void eachBundledGraphTeachesWhatItSays() {
        Function<String, GraphQuery> bundled = name -> GraphReader.bundled(name).toDraw(note -> {});
        SearchOptions astar = SearchOptions.of(Algorithm.ASTAR);
        Map.of(
                        "fewest-edges",
                        SearchOptions.of(Algorithm.BFS),
                        "early-goal",
                        astar.with(GoalTest.EARLY),
                        "too-high",
                        astar,
                        "reopen",
                        astar.withReopen(false))
                .forEach((name, trap) -> assertThat(
                                run(bundled.apply(name), trap).cost())
                        .as(name)
                        .isGreaterThan(cheapest(bundled.apply(name), false)));
        for (String name : GraphReader.bundledNames()) {
            HeuristicAudit audit = new HeuristicAudit(bundled.apply(name), searcher);
            assertThat(audit.isAdmissible()).as(name).isEqualTo(!name.equals("too-high"));
            assertThat(audit.isConsistent()).as(name).isEqualTo(!name.matches("too-high|reopen"));
        }
    }
}
