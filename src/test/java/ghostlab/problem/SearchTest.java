package ghostlab.problem;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.maze.Direction;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import ghostlab.search.Algorithm;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    private static final Maze ROOM = MazeReader.parse("""
            #######
            #P    #
            #     #
            #    .#
            #######
            """);

    private final Searcher searcher = new Searcher();

    private static Query query(Maze maze) {
        return new Query(
                maze.grid(),
                maze.grid().index(maze.marks().player()),
                maze.grid().index(maze.goal().orElseThrow()));
    }

    private Outcome run(Maze maze, SearchOptions options, Convention convention) {
        return searcher.run(options.on(query(maze), convention));
    }

    @Test
    void theStartCountsAsExpandedAndTheGoalDoesNotExceptAtCs50() {
        Maze corridor = MazeReader.parse("####\n#P.#\n####");
        assertThat(run(corridor, SearchOptions.of(Algorithm.BFS), Convention.GHOSTLAB)
                        .expanded())
                .isEqualTo(1);
        assertThat(run(corridor, SearchOptions.of(Algorithm.BFS), Convention.CS50)
                        .expanded())
                .isEqualTo(2);
    }

    @Test
    void theTieRuleDecidesHowMuchOfAnOpenRoomAstarExpands() {
        assertThat(run(ROOM, SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB)
                        .expanded())
                .isEqualTo(6);
        assertThat(run(
                                ROOM,
                                new SearchOptions(Algorithm.ASTAR, null, Ties.OLDEST, 100, Variant.STANDARD),
                                Convention.GHOSTLAB)
                        .expanded())
                .isEqualTo(14);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GHOSTLAB | 3,1 2,2 3,3 4,2
            BERKELEY | 3,1 3,3 4,2 2,2
            CS50     | 3,1 3,3 2,2 4,2
            """)
    void eachConventionPushesNeighboursInItsOwnOrder(Convention convention, String order) {
        Query middle = query(ROOM)
                .between(ROOM.grid().index(new Tile(3, 2)), query(ROOM).goal());
        Trace trace = searcher.trace(SearchOptions.of(Algorithm.BFS).on(middle, convention));
        assertThat(trace.after(1).justPushed())
                .extracting(node -> ROOM.grid().tile(node.state()))
                .isEqualTo(Tile.parseAll(order, 4));
    }

    @Test
    void aBarredFirstMoveMakesThePathGoRound() {
        Query barred = query(ROOM)
                .between(query(ROOM).start(), query(ROOM).start() + 1)
                .barring(Direction.RIGHT.bit());
        assertThat(searcher.run(GridSearch.of(barred, Algorithm.ASTAR)).steps()).isEqualTo(3);
    }

    @Test
    void plainManhattanMissesATunnelThatTheDefaultFinds() {
        Maze tunnel = MazeReader.parse("wrap: x\n###########\n   P     . \n###########");
        assertThat(run(tunnel, SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB)
                        .steps())
                .isEqualTo(5);
        assertThat(run(
                                tunnel,
                                new SearchOptions(
                                        Algorithm.ASTAR, HeuristicKind.MANHATTAN, null, 100, Variant.STANDARD),
                                Convention.GHOSTLAB)
                        .steps())
                .isEqualTo(6);
    }

    @Test
    void depthFirstWithNoClosedSetIsStoppedAtItsLimit() {
        Maze hook = MazeReader.parse("######\n#. P #\n######");
        Outcome outcome = run(
                hook, new SearchOptions(Algorithm.DFS, null, null, 100, Variant.NO_CLOSED_SET), Convention.GHOSTLAB);
        assertThat(outcome.gaveUp()).isTrue();
        assertThat(outcome.expanded()).isEqualTo(Searcher.MAX_TREE_SEARCH_EXPANSIONS);
    }

    @Test
    void iterativeDeepeningForgetsItsClosedSetWithEachRound() {
        Trace trace = searcher.trace(GridSearch.of(query(ROOM), Algorithm.ITERATIVE_DEEPENING));
        assertThat(trace.at(1).closed()).hasSize(1);
        assertThat(trace.at(2).closed()).isEmpty();
        assertThat(trace.at(2).round()).isEqualTo(1);
        assertThat(trace.finished().round()).isEqualTo(6);
    }
}
