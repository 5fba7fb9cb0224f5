package ghostlab.tour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Mazes;
import ghostlab.dice.Dice;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TourTest {
    private final Searcher searcher = new Searcher();

    private static Tour seeded(int seed) {
        Grid walls = Mazes.withTunnels(seed, seed % 3 == 0).grid();
        Grid bare = walls.with(walls.tilesOf(Cell.DOT).toArray(), Cell.FLOOR);
        Dice dice = new Dice(seed);
        Moves moves = seed % 4 == 0 ? Moves.EIGHT : Moves.FOUR;
        Grid grid = bare.with(
                IntStream.range(0, 1 + seed % 5)
                        .map(dot -> Mazes.anyQuery(bare, dice, moves).start())
                        .toArray(),
                Cell.DOT);
        return Tour.of(Mazes.anyQuery(grid, dice, moves), Visit.DOTS);
    }

    /** Tries every order of the goals. Infinite if one is out of reach. */
    private double cheapest(Query query, int from, List<Integer> goals, Map<Integer, long[]> costsTo) {
        return goals.stream()
                .mapToDouble(goal -> {
                    long leg = costsTo.computeIfAbsent(
                                    goal, any -> GridSearch.trueCosts(query.between(from, goal), searcher))[from];
                    return leg < 0
                            ? Double.POSITIVE_INFINITY
                            : leg
                                    + cheapest(
                                            query,
                                            goal,
                                            goals.stream()
                                                    .filter(other -> !other.equals(goal))
                                                    .toList(),
                                            costsTo);
                })
                .min()
                .orElse(0);
    }

    @Test
    void everyHeuristicGivesTheCheapestTourAndNearestFirstNeverBeatsIt() {
        for (int seed = 0; seed < 60; seed++) {
            Tour tour = seeded(seed);
            double least = cheapest(
                    tour.query(),
                    tour.query().start(),
                    IntStream.of(Visit.DOTS.goalsIn(tour.query().grid()))
                            .boxed()
                            .toList(),
                    new HashMap<>());
            long expected = Double.isInfinite(least) ? -1 : (long) least;
            assertThat(tour.unreachable().isEmpty()).isEqualTo(expected >= 0);
            for (HeuristicKind kind : tour.heuristics()) {
                assertThat(searcher.run(tour.search(
                                        SearchOptions.of(Algorithm.ASTAR).with(kind), Convention.GHOSTLAB))
                                .cost())
                        .as(kind + ", seed " + seed)
                        .isEqualTo(expected);
            }
            Outcome quick = searcher.run(tour.search(SearchOptions.of(Algorithm.NEAREST_FIRST), Convention.GHOSTLAB));
            assertThat(quick.found()).isEqualTo(expected >= 0);
            assertThat(quick.cost()).isGreaterThanOrEqualTo(expected);
        }
    }

    @Test
    void theLegsThatAreDrawnAddUpToHAndTheCountsToTheExpansions() {
        for (int seed = 0; seed < 30; seed++) {
            TourSearch search = seeded(seed).search(SearchOptions.of(Algorithm.ASTAR), Convention.GHOSTLAB);
            Trace trace = searcher.trace(search);
            for (int state : trace.order()) {
                assertThat(search.heuristic().legs(state).stream()
                                .mapToLong(TourHeuristic.Leg::cost)
                                .sum())
                        .isEqualTo(search.heuristic().from(state));
            }
            assertThat(IntStream.of(trace.finished()
                                    .expansionsByPlace(search.instance().places()))
                            .sum())
                    .isEqualTo(trace.expansions());
        }
    }

    @Test
    void anInterruptedSearchStops() {
        TourSearch search = Tour.of(Mazes.anyQuery(Mazes.CLASSIC.grid(), new Dice(1), Moves.FOUR), Visit.DOTS)
                .search(SearchOptions.of(Algorithm.BFS), Convention.GHOSTLAB);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> searcher.run(search)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
