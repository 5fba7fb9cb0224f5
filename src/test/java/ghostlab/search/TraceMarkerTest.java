package ghostlab.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Mazes;
import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TraceMarkerTest {
    private static final Grid GRID = MazeReader.parse("""
            ######
            #    #
            # ## #
            #    #
            ######
            """).grid();
    private static final Query QUERY = new Query(GRID, GRID.index(new Tile(1, 1)), GRID.index(new Tile(3, 3)));

    private static TraceMarker.Ruling mark(Query query, Strategy strategy, List<Tile> order) {
        TraceMarker marker = new TraceMarker(query, strategy);
        order.forEach(marker::follow);
        return marker.firstFault();
    }

    private static List<Tile> order(Trace trace, boolean withGoal) {
        return IntStream.range(
                        0, trace.expansions() + (withGoal && trace.outcome().found() ? 1 : 0))
                .mapToObj(step -> trace.query().grid().tile(trace.tileTakenBy(step)))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(value = Algorithm.class, mode = EnumSource.Mode.EXCLUDE, names = "ITERATIVE_DEEPENING")
    void everyTieRuleAndNeighbourOrderPassesWithOrWithoutTheGoal(Algorithm algorithm) {
        Dice dice = new Dice(algorithm.ordinal());
        Searcher searcher = new Searcher();
        for (int seed = 0; seed < 54; seed++) {
            Query query = Mazes.anyQuery(Mazes.withTunnels(seed, seed % 4 < 2).grid(), dice, Moves.values()[seed % 2]);
            Convention course = Convention.values()[seed % 3];
            Strategy students = new SearchOptions(
                            algorithm, null, Ties.values()[seed / 3 % 3], SearchOptions.DEFAULT_WEIGHT, Variant.STANDARD)
                    .strategyFor(query, course);
            // CS50's DFS never pushes a tile twice, so it is another algorithm and not just another order.
            Strategy teachers =
                    SearchOptions.of(algorithm).strategyFor(query, course == Convention.CS50 ? course : Convention.GHOSTLAB);
            Trace trace = searcher.trace(query, students);
            assertThat(mark(query, teachers, order(trace, true)))
                    .as("seed " + seed)
                    .isNull();
            assertThat(mark(query, teachers, order(trace, false)))
                    .as("seed " + seed)
                    .isNull();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BFS    | 2,1                 | NOT_OPEN       | 1
            BFS    | 1,1 2,2             | NOT_A_TILE     | 2
            BFS    | 1,1 -4,70           | NOT_A_TILE     | 2
            BFS    | 1,1 2,1 1,1         | ALREADY_CLOSED | 3
            BFS    | 1,1 2,1 3,1         | NOT_BEST       | 3
            DFS    | 1,1 2,1 1,2         | NOT_BEST       | 3
            GREEDY | 1,1 1,2 2,1         | NOT_BEST       | 3
            ASTAR  | 1,1 2,1 3,1 4,1     | NOT_BEST       | 4
            ASTAR  | 1,1 1,2 1,3         | UNFINISHED     | 4
            BFS    | 1,1 1,2 2,1 1,3 3,1 2,3 | UNFINISHED | 7
            ASTAR  | 1,1 1,2 1,3 2,3 3,3 2,1 | AFTER_THE_END | 6
            """)
    void theFirstWrongStepIsNamedWithItsFault(Algorithm algorithm, String order, TraceMarker.Ruling.Kind kind, int step) {
        assertThat(mark(QUERY, Strategy.of(algorithm, QUERY), Tile.parseAll(order, 9)))
                .extracting("kind", "step")
                .containsExactly(kind, step);
    }

    @Test
    void aSearchThatExpandsTilesTwiceIsRefused() {
        assertThatThrownBy(() -> new TraceMarker(QUERY, Strategy.of(Algorithm.ITERATIVE_DEEPENING, QUERY)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("iterative deepening");
    }
}
