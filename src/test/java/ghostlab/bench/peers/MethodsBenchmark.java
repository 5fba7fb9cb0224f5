package ghostlab.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.bench.Benchmarks;
import ghostlab.files.Names;
import ghostlab.lab.paths.model.PaneText;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.study.QuerySets;
import ghostlab.maze.generate.MazeKind;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;

/** Our exact methods against the peers' A*, on the same 40 queries of each 512x512 map, in one JVM. */
public final class MethodsBenchmark {
    private static final int ROUNDS = 5;

    private MethodsBenchmark() {}

    public static void main(String[] args) {
        Searcher searcher = new Searcher();
        SearchRace.runEveryAlgorithm(searcher);
        for (MazeKind kind : List.of(MazeKind.ROOMS, MazeKind.PERFECT, MazeKind.CAVES, MazeKind.SCATTER)) {
            race(kind, Moves.FOUR, kind == MazeKind.SCATTER ? 3 : 6, searcher);
            race(kind, Moves.EIGHT, kind == MazeKind.SCATTER ? 5 : 20, searcher);
        }
    }

    private static void addPeers(Query like, Map<String, ToIntFunction<Query>> contenders) {
        for (boolean scaled : List.of(false, true)) {
            PeerHeuristic estimate = new PeerHeuristic(like.grid(), like.moves(), scaled);
            contenders.put("gdx-ai" + (scaled ? " scaled" : ""), new GdxAiPeer(like.grid(), estimate));
            contenders.put("gand" + (scaled ? " scaled" : ""), GandPeer.astar(like.grid(), estimate));
        }
        contenders.put(
                "JGraphT scaled", JGraphTPeer.astar(like.grid(), new PeerHeuristic(like.grid(), like.moves(), true)));
    }

    private static void race(MazeKind kind, Moves moves, double goal, Searcher searcher) {
        Query like = PathScene.of(kind.generate(512, 512, Long.getLong("seed", 2027)), moves)
                .query();
        List<Query> queries = QuerySets.sample(like, 40, 7);
        Map<String, ToIntFunction<Query>> contenders = new LinkedHashMap<>();
        Map<String, Double> preparing = new HashMap<>();
        for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.JUMP_POINT, Algorithm.JUNCTIONS)) {
            for (SearchOptions options : List.of(
                    SearchOptions.of(algorithm), SearchOptions.of(algorithm).with(HeuristicKind.LANDMARKS))) {
                GridSearch search = options.on(like, Convention.GHOSTLAB);
                preparing.put(
                        PaneText.write(options),
                        Benchmarks.millisOf(search.on(like.on(like.grid().copy()))::prepare));
                // The peers hand back a whole path, so ours do too.
                contenders.put(
                        PaneText.write(options),
                        query -> searcher.run(search.on(query)).found() ? searcher.lastPath().length - 1 : -1);
            }
        }
        addPeers(like, contenders);
        for (Query query : queries) {
            int steps = searcher.run(GridSearch.of(query, Algorithm.DIJKSTRA)).steps();
            contenders.forEach((name, search) -> assertThat(search.applyAsInt(query))
                    .as(name)
                    .isCloseTo(steps, Percentage.withPercentage(name.endsWith("scaled") ? 1 : 0)));
        }
        List<String> names = List.copyOf(contenders.keySet());
        double[] millis = Benchmarks.medianMillis(
                ROUNDS,
                contenders.values().stream()
                        .<Runnable>map(search -> () -> queries.forEach(search::applyAsInt))
                        .toList());
        IntStream.range(0, names.size())
                .forEach(at -> System.out.printf(
                        "  %-22s %9.2f ms, preparing %4.0f ms%n",
                        names.get(at), millis[at], preparing.getOrDefault(names.get(at), 0.0)));
        Benchmarks.compare(
                Names.of(kind) + ", " + moves.written + " moves",
                DoubleStream.of(millis).limit(preparing.size()).min().orElseThrow(),
                DoubleStream.of(millis).skip(preparing.size()).min().orElseThrow(),
                goal);
    }
}
