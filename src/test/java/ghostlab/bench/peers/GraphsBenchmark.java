package ghostlab.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.bench.Benchmarks;
import ghostlab.dice.Dice;
import ghostlab.files.Names;
import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.GraphSearch;
import ghostlab.graph.Vertex;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.tour.Tour;
import ghostlab.tour.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** A* on a large graph against JGraphT's, and on a tour against Hipster4j's. The property {@code tour} names the tour's maze. */
public final class GraphsBenchmark {
    private static final int VERTICES = 100_000;
    private static final int QUERIES = 10;

    private GraphsBenchmark() {}

    public static void main(String[] args) {
        Searcher searcher = new Searcher();
        SearchRace.runEveryAlgorithm(searcher);
        raceOnRoads(searcher);
        Query query = PathScene.of(
                        MazeReader.open(System.getProperty("tour", "crumbs"), Legend.EMPTY)
                                .maze(),
                        Moves.FOUR)
                .query();
        Stream.of(HeuristicKind.GOALS_LEFT, HeuristicKind.FARTHEST_MAZE, HeuristicKind.SPANNING_TREE)
                .forEach(kind -> raceOnTour(query, kind, searcher));
    }

    /** A jittered lattice with a fifth of its roads missing, each up to half as long again as the straight line. */
    private static Graph roads(Dice dice) {
        int side = (int) Math.ceil(Math.sqrt(VERTICES));
        List<Vertex> towns = IntStream.range(0, VERTICES)
                .mapToObj(
                        at -> new Vertex("n" + at, 0, at % side * 100 + dice.roll(80), at / side * 100 + dice.roll(80)))
                .toList();
        List<Edge> roads = new ArrayList<>();
        for (int from = 0; from < VERTICES; from++) {
            for (int to : new int[] {from + 1, from + side, from + side + 1}) {
                if (to < VERTICES && Math.abs(to % side - from % side) <= 1 && dice.roll(5) > 0) {
                    roads.add(new Edge(
                            from,
                            to,
                            (long) Math.ceil(distance(towns.get(from), towns.get(to)) * (100 + dice.roll(50)) / 100)
                                    * Cost.STEP));
                }
            }
        }
        return new Graph(towns, roads, false, false);
    }

    private static double distance(Vertex one, Vertex other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }

    private static void raceOnRoads(Searcher searcher) {
        Dice dice = new Dice(2027);
        Graph roads = roads(dice);
        SimpleWeightedGraph<Integer, DefaultWeightedEdge> theirs = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, VERTICES).forEach(theirs::addVertex);
        roads.edges()
                .forEach(edge -> theirs.setEdgeWeight(theirs.addEdge(edge.from(), edge.to()), edge.cost() / Cost.STEP));
        List<LongSupplier> ours = new ArrayList<>();
        List<LongSupplier> peers = new ArrayList<>();
        for (int query = 0; query < QUERIES; query++) {
            int start = dice.roll(VERTICES);
            int goal = dice.roll(VERTICES);
            double[] h = roads.vertices().stream()
                    .mapToDouble(
                            town -> Math.floor(distance(town, roads.vertices().get(goal))))
                    .toArray();
            List<Vertex> estimated = IntStream.range(0, VERTICES)
                    .mapToObj(at -> roads.vertices().get(at).withH((long) h[at] * Cost.STEP))
                    .toList();
            GraphSearch search = new GraphQuery(
                            "roads", "", new Graph(estimated, roads.edges(), false, true), start, List.of(goal))
                    .search(SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB);
            ours.add(() -> searcher.run(search).cost() / Cost.STEP);
            peers.add(() -> (long) new AStarShortestPath<>(theirs, (from, to) -> h[from])
                    .getPath(start, goal)
                    .getWeight());
            assertThat(ours.get(query).getAsLong()).isEqualTo(peers.get(query).getAsLong());
        }
        double[] millis = Benchmarks.medianMillis(
                21, List.of(() -> ours.forEach(LongSupplier::getAsLong), () -> peers.forEach(LongSupplier::getAsLong)));
        Benchmarks.compare("100,000 nodes, JGraphT", millis[0], millis[1], 3);
    }

    /** Both work their distances out within the timing. Ties go to the lowest h here, and as its heap has it there. */
    private static void raceOnTour(Query query, HeuristicKind kind, Searcher searcher) {
        Supplier<Outcome> ours = () -> searcher.run(Tour.of(query, Visit.DOTS)
                .search(SearchOptions.of(Algorithm.ASTAR).with(kind), Convention.GHOSTLAB));
        assertThat((double) ours.get().cost() / Cost.STEP).isEqualTo(HipsterPeer.solve(query, kind));
        double[] millis = Benchmarks.medianMillis(
                Math.max(101, 2_000_000 / ours.get().generated()),
                List.of(ours::get, () -> HipsterPeer.solve(query, kind)));
        Benchmarks.compare("Tour, " + Names.of(kind) + ", Hipster4j", millis[0], millis[1], 5);
    }
}
