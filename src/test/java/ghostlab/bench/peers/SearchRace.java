package ghostlab.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.experiment.QuerySets;
import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Wrap;
import ghostlab.maze.generate.MazeKind;
import ghostlab.view.LabScene;
import ghostlab.search.Algorithm;
import ghostlab.search.Moves;
import ghostlab.search.Query;
import ghostlab.search.Searcher;
import ghostlab.search.Strategy;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One contender on one map. Every contender gets the same queries, and must find paths of the same length. */
@State(Scope.Thread)
public class SearchRace {
    @Param({"classic", "perfect", "rooms", "scatter"})
    public String map = "";

    @Param({"astar", "gdx-ai", "gdx-ai-scaled", "gand", "gand-scaled", "bfs", "gand-bfs"})
    public String contender = "";

    private Query[] queries = {};
    private ToIntFunction<Query> search = query -> 0;

    @Setup
    public void prepare() {
        boolean classic = map.equals("classic");
        Maze maze = classic ? Mazes.CLASSIC : Names.parse(map, MazeKind.class).generate(512, 512, 2027);
        // gand's BFS knows no tunnels.
        Grid grid = contender.endsWith("bfs") ? maze.grid().with(Wrap.NONE) : maze.grid();
        queries = QuerySets.sample(LabScene.of(maze.with(grid), Moves.FOUR).query(), classic ? 2000 : 40, 7)
                .toArray(Query[]::new);
        Searcher searcher = new Searcher();
        runEveryAlgorithm(searcher);
        PeerHeuristic estimate = new PeerHeuristic(grid, contender.endsWith("-scaled"));
        search = switch (contender.replace("-scaled", "")) {
            case "gdx-ai" -> new GdxAiPeer(grid, estimate);
            case "gand" -> GandPeer.astar(grid, estimate);
            case "gand-bfs" -> GandPeer.bfs(grid);
            default -> {
                Strategy strategy = Strategy.of(Algorithm.parse(contender), queries[0]);
                yield query -> searcher.search(query, strategy).steps();
            }
        };
        for (Query query : queries) {
            // The scaled heuristic overestimates, so on a very long path it may lose a few moves.
            assertThat(search.applyAsInt(query))
                    .isCloseTo(
                            searcher.search(query, Algorithm.BFS).steps(),
                            Percentage.withPercentage(estimate.scale() == 1 ? 0 : 0.1));
        }
    }

    /** The workbench runs them all, so the JIT must not be left to think that there is only one. */
    private static void runEveryAlgorithm(Searcher searcher) {
        Query like = LabScene.of(Mazes.CLASSIC, Moves.FOUR).query();
        for (Query query : QuerySets.sample(like, 500, 1)) {
            Stream.of(Algorithm.values()).forEach(algorithm -> searcher.search(query, algorithm));
        }
    }

    @Benchmark
    public int allQueries() {
        int moves = 0;
        for (Query query : queries) {
            moves += search.applyAsInt(query);
        }
        return moves;
    }
}
