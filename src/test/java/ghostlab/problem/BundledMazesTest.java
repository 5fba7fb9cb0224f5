package ghostlab.problem;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Survey;
import ghostlab.maze.Tile;
import ghostlab.maze.Tunnels;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.MazeReader;
import ghostlab.search.Algorithm;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each bundled maze shows what its header says that it teaches. */
class BundledMazesTest {
    private static Query query(String name) {
        Maze maze = MazeReader.bundled(name);
        Grid grid = maze.grid();
        return new Query(
                grid,
                grid.index(Playfield.of(maze).playerStart()),
                grid.index(maze.goal().orElseThrow()));
    }

    private static Trace trace(String name, Algorithm algorithm) {
        return new Searcher().trace(GridSearch.of(query(name), algorithm));
    }

    private static Outcome outcome(String name, Algorithm algorithm) {
        return trace(name, algorithm).outcome();
    }

    private static Outcome astar(String name, HeuristicKind heuristic, Ties ties) {
        Query query = query(name);
        SearchOptions options =
                new SearchOptions(Algorithm.ASTAR, heuristic, ties, SearchOptions.DEFAULT_WEIGHT, Variant.STANDARD);
        return new Searcher().run(options.on(query, Convention.GHOSTLAB));
    }

    private static List<Tile> expanded(String name, Algorithm algorithm) {
        Trace trace = trace(name, algorithm);
        return IntStream.range(0, trace.expansions())
                .mapToObj(step -> GridSearch.of(trace).grid().tile(trace.stateTakenBy(step)))
                .toList();
    }

    @Test
    void everyFileInTheFolderIsListedSaysWhatItTeachesAndHasNoProblems() {
        assertThat(TextFiles.filesAt(Path.of("mazes")))
                .extracting(file -> String.valueOf(file.getFileName()).replace(".txt", ""))
                .containsExactlyInAnyOrderElementsOf(MazeReader.bundledNames());
        assertThat(MazeReader.bundledNames())
                .hasSizeGreaterThan(10)
                .map(MazeReader::bundled)
                .allSatisfy(maze -> {
                    assertThat(maze.teaches()).isNotBlank();
                    assertThat(Survey.of(maze).problems()).isEmpty();
                });
    }

    @Test
    void theGreedyTrapNearlyDoublesGreedySearchsPath() {
        assertThat(outcome("greedy-trap", Algorithm.GREEDY).steps()).isEqualTo(38);
        assertThat(outcome("greedy-trap", Algorithm.ASTAR).steps()).isEqualTo(20);
    }

    @Test
    void astarFillsTheWholeCup() {
        assertThat(expanded("cup", Algorithm.ASTAR))
                .containsAll(IntStream.range(0, 35)
                        .mapToObj(at -> new Tile(5 + at % 7, 3 + at / 7))
                        .toList());
    }

    @Test
    void inMudTheFewestMovesAreNotTheCheapest() {
        Outcome bfs = outcome("mud", Algorithm.BFS);
        Outcome dijkstra = outcome("mud", Algorithm.DIJKSTRA);
        assertThat(bfs.steps()).isLessThan(dijkstra.steps());
        assertThat(dijkstra.cost())
                .isLessThan(bfs.cost())
                .isEqualTo(outcome("mud", Algorithm.ASTAR).cost());
    }

    @Test
    void inTheOpenRoomTheTieRuleDecidesBetweenThePathAndEveryTile() {
        assertThat(astar("open-room", HeuristicKind.MANHATTAN, Ties.LOW_H).expanded())
                .isEqualTo(12 + 7);
        assertThat(astar("open-room", HeuristicKind.MANHATTAN, Ties.OLDEST).expanded())
                .isEqualTo(13 * 8 - 1);
    }

    @Test
    void inTheSnakeAstarSavesNothing() {
        assertThat(expanded("snake", Algorithm.ASTAR)).isEqualTo(expanded("snake", Algorithm.BFS));
    }

    @Test
    void plainManhattanDistanceMissesTheTunnelShortcut() {
        assertThat(astar("tunnel-shortcut", HeuristicKind.MANHATTAN, Ties.LOW_H).steps())
                .isEqualTo(10);
        assertThat(outcome("tunnel-shortcut", Algorithm.ASTAR).steps()).isEqualTo(7);
    }

    @Test
    void inTheTinyDetourFRisesBeforeTheGoalIsFound() {
        Trace trace = trace("tiny-detour", Algorithm.ASTAR);
        assertThat(trace.outcome().cost()).isGreaterThan(trace.node(0).h());
    }

    @Test
    void inTheTinyForkAStackRunsIntoTheDeadEndAndAstarDoesNot() {
        assertThat(expanded("tiny-fork", Algorithm.DFS)).contains(new Tile(4, 3));
        assertThat(expanded("tiny-fork", Algorithm.ASTAR)).doesNotContain(new Tile(4, 3));
    }

    @Test
    void roundTheTinyRingAQueueGoesBothWaysAndAStackOne() {
        assertThat(expanded("tiny-ring", Algorithm.BFS)).contains(new Tile(1, 2), new Tile(2, 1));
        assertThat(expanded("tiny-ring", Algorithm.DFS))
                .contains(new Tile(2, 1))
                .doesNotContain(new Tile(1, 2));
    }

    @ParameterizedTest
    @CsvSource({"classic,X", "courtyard,NONE", "crossroads,BOTH", "watchtower,NONE"})
    void theMazesToPlayHaveAHouseAndTheTunnelsThatTheyClaim(String name, Wrap tunnels) {
        Playfield field = Playfield.of(MazeReader.bundled(name));
        assertThat(field.hasHouse()).isTrue();
        assertThat(Tunnels.of(field.maze(), false).possible())
                .isEqualTo(tunnels)
                .isEqualTo(field.grid().wrap());
    }
}
