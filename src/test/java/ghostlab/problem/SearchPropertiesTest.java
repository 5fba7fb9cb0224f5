package ghostlab.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ghostlab.Mazes;
import ghostlab.dice.Dice;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SearchPropertiesTest {
    @Test
    void aSearcherThatHasRunThousandsOfSearchesAnswersAsAFreshOneDoes() {
        Searcher worn = new Searcher();
        Query like = new Query(Mazes.CLASSIC.grid(), 29, 29);
        int[] dots = like.grid().tilesOf(Cell.DOT).toArray();
        Dice dice = new Dice(3);
        for (int round = 0; round < 2500; round++) {
            Query query = like.between(dots[dice.roll(dots.length)], dots[dice.roll(dots.length)]);
            for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.ASTAR)) {
                assertThat(worn.run(GridSearch.of(query, algorithm)))
                        .isEqualTo(new Searcher().run(GridSearch.of(query, algorithm)));
            }
        }
    }

    private final Searcher searcher = new Searcher();

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 25);
    }

    private static List<Query> queries(long seed, boolean mud, Moves moves) {
        Grid grid = Mazes.withTunnels(seed, mud).grid();
        Dice dice = new Dice(seed);
        return Stream.generate(() -> Mazes.anyQuery(grid, dice, moves)).limit(8).toList();
    }

    private static void assertCost(Outcome outcome, double expected) {
        assertThat(outcome.found()).isEqualTo(Double.isFinite(expected));
        if (outcome.found()) {
            assertThat((double) outcome.cost() / Cost.STEP).isCloseTo(expected, within(1e-4));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void astarBfsAndIterativeDeepeningMatchAnIndependentSearchThroughTunnels(long seed) {
        for (Query query : queries(seed, false, Moves.FOUR)) {
            for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.BFS, Algorithm.ITERATIVE_DEEPENING)) {
                assertCost(searcher.run(GridSearch.of(query, algorithm)), Reference.cost(query, true));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void astarDijkstraAndTrueCostsAreCheapestWithMudAndDiagonals(long seed) {
        for (Query query : queries(seed, true, seed % 2 == 0 ? Moves.FOUR : Moves.EIGHT)) {
            assertCost(searcher.run(GridSearch.of(query, Algorithm.ASTAR)), Reference.cost(query, false));
            Outcome dijkstra = searcher.run(GridSearch.of(query, Algorithm.DIJKSTRA));
            assertCost(dijkstra, Reference.cost(query, false));
            assertThat(GridSearch.trueCosts(query, searcher)[query.start()]).isEqualTo(dijkstra.cost());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aTracedSearchEqualsAnUntracedOneAndItsStepsAddUp(long seed) {
        for (Query query : queries(seed, seed % 2 == 0, Moves.FOUR).subList(0, 2)) {
            for (Algorithm algorithm :
                    Stream.of(Algorithm.values()).filter(Algorithm::isMarkable).toList()) {
                Trace trace = searcher.trace(GridSearch.of(query, algorithm));
                assertThat(trace.outcome()).isEqualTo(new Searcher().run(GridSearch.of(query, algorithm)));
                int[] sizes = trace.openSizes();
                assertThat(IntStream.of(sizes).max().orElseThrow())
                        .isEqualTo(trace.outcome().maxOpen());
                for (int done = 0; done < trace.expansions(); done += 7) {
                    List<Node> open = trace.at(2 * done).open();
                    assertThat(open)
                            .hasSize(sizes[done])
                            .first()
                            .isEqualTo(trace.at(2 * done + 1).current());
                    assertThat(trace.at(2 * done).closed()).hasSize(done);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void bucketsHeapAndUnsortedListExpandInTheSameOrder(long seed) {
        for (Query query : queries(seed, seed % 2 == 0, seed % 3 == 0 ? Moves.EIGHT : Moves.FOUR)) {
            for (Ties ties : Ties.values()) {
                for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.DIJKSTRA)) {
                    List<List<Node>> orders = Stream.of(Variant.STANDARD, Variant.HEAP, Variant.UNSORTED_LIST)
                            .map(variant -> new SearchOptions(
                                            algorithm,
                                            seed % 5 == 0 ? HeuristicKind.values()[(int) seed / 5] : null,
                                            ties,
                                            100,
                                            variant)
                                    .on(query, Convention.GHOSTLAB))
                            .map(strategy -> searcher.trace(strategy).finished().closed())
                            .toList();
                    assertThat(orders.get(0)).isEqualTo(orders.get(1)).isEqualTo(orders.get(2));
                }
            }
        }
    }
}
