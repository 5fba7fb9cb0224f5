package ghostlab.search;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.maze.Direction;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import org.junit.jupiter.api.Test;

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

    private Outcome run(Maze maze, SearchOptions recipe, Convention convention) {
        return searcher.search(query(maze), recipe.strategyFor(query(maze), convention));
    }

    @Test
    void theStartCountsAsExpandedAndTheGoalDoesNotExceptAtCs50() {
        Maze corridor = MazeReader.parse("####\n#P.#\n####");
        assertThat(run(corridor, SearchOptions.of(Algorithm.BFS), Convention.GHOSTLAB).expanded())
                .isEqualTo(1);
        assertThat(run(corridor, SearchOptions.of(Algorithm.BFS), Convention.CS50).expanded())
                .isEqualTo(2);
    }

    @Test
    void theTieRuleDecidesHowMuchOfAnOpenRoomAstarExpands() {
        assertThat(run(ROOM, SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB).expanded())
                .isEqualTo(6);
        assertThat(run(ROOM, new SearchOptions(Algorithm.ASTAR, null, Ties.OLDEST, 100, Variant.STANDARD), Convention.GHOSTLAB)
                        .expanded())
                .isEqualTo(14);
    }

    @Test
    void eachConventionPushesNeighboursInItsOwnOrder() {
        Query middle = query(ROOM)
                .between(ROOM.grid().index(new Tile(3, 2)), query(ROOM).goal());
        for (Convention convention : Convention.values()) {
            Trace trace = searcher.trace(middle, SearchOptions.of(Algorithm.BFS).strategyFor(middle, convention));
            assertThat(trace.at(2).justPushed())
                    .extracting(Node::tile)
                    .isEqualTo(convention.neighbours.stream()
                            .map(new Tile(3, 2)::step)
                            .toList());
        }
    }

    @Test
    void aBarredFirstMoveMakesThePathGoRound() {
        Query barred = query(ROOM)
                .between(query(ROOM).start(), query(ROOM).start() + 1)
                .barring(Direction.RIGHT.bit());
        assertThat(searcher.search(barred, Algorithm.ASTAR).steps()).isEqualTo(3);
    }

    @Test
    void plainManhattanMissesATunnelThatTheDefaultFinds() {
        Maze tunnel = MazeReader.parse("wrap: x\n###########\n   P     . \n###########");
        assertThat(run(tunnel, SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB).steps())
                .isEqualTo(5);
        assertThat(run(
                                tunnel,
                                new SearchOptions(Algorithm.ASTAR, Heuristic.MANHATTAN, null, 100, Variant.STANDARD),
                                Convention.GHOSTLAB)
                        .steps())
                .isEqualTo(6);
    }

    @Test
    void depthFirstWithNoClosedSetIsStoppedAtItsLimit() {
        Maze hook = MazeReader.parse("######\n#. P #\n######");
        Outcome outcome =
                run(hook, new SearchOptions(Algorithm.DFS, null, null, 100, Variant.NO_CLOSED_SET), Convention.GHOSTLAB);
        assertThat(outcome.gaveUp()).isTrue();
        assertThat(outcome.expanded()).isEqualTo(Forgetful.MAX_EXPANSIONS);
    }

    @Test
    void iterativeDeepeningForgetsItsClosedSetWithEachRound() {
        Trace trace = searcher.trace(query(ROOM), Algorithm.ITERATIVE_DEEPENING);
        assertThat(trace.at(1).closed()).hasSize(1);
        assertThat(trace.at(2).closed()).isEmpty();
        assertThat(trace.at(2).round()).isEqualTo(1);
        assertThat(trace.finished().round()).isEqualTo(6);
    }
}
