package ghostlab.problem;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.dice.Dice;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Wrap;
import ghostlab.maze.generate.MazeKind;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.HeuristicCheck;
import ghostlab.search.Ties;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded mazes with mud, tunnels, sealed pockets, barred first moves and starts on their goals. */
class FasterMethodsTest {
    private final Searcher searcher = new Searcher();

    private static Grid seeded(int seed) {
        Dice dice = new Dice(seed);
        int walls = dice.roll(45);
        int mud = seed % 3 == 0 ? dice.roll(12) : 0;
        return new Grid(
                2 + dice.roll(18),
                2 + dice.roll(14),
                seed % 4 == 0 ? Wrap.values()[dice.roll(4)] : Wrap.NONE,
                tile -> tile > 0 && dice.roll(100) < walls
                        ? Cell.WALL
                        : dice.roll(100) < mud ? Cell.mud(2 + dice.roll(8)) : Cell.FLOOR);
    }

    private static List<SearchOptions> methods() {
        return Stream.of(
                        Algorithm.ASTAR,
                        Algorithm.JUMP_POINT,
                        Algorithm.JUNCTIONS,
                        Algorithm.BIDIRECTIONAL,
                        Algorithm.FLOW_FIELD)
                .map(SearchOptions::of)
                .flatMap(usual -> usual.algorithm().usesH
                        ? Stream.of(usual, usual.with(HeuristicKind.LANDMARKS), usual.with(HeuristicKind.ZERO))
                        : Stream.of(usual))
                .toList();
    }

    /** What a path really costs, a move at a time. It fails on a move that the maze does not allow. */
    private static long walk(GridSearch search, int[] path) {
        assertThat(new int[] {path[0], path[path.length - 1]})
                .containsExactly(search.query().start(), search.query().goal());
        return IntStream.range(1, path.length)
                .mapToLong(at -> Stream.of(search.steps().moves(path[at - 1]))
                        .filter(move -> move.from(path[at - 1]) == path[at])
                        .findFirst()
                        .orElseThrow()
                        .cost())
                .sum();
    }

    private void assertCheapest(Query query, SearchOptions options, String what) {
        GridSearch search = options.on(query, Convention.GHOSTLAB);
        long cheapest = searcher.run(GridSearch.of(query, Algorithm.DIJKSTRA)).cost();
        Outcome outcome = searcher.run(search);
        assertThat(outcome.cost()).as(what).isEqualTo(cheapest);
        if (outcome.found()) {
            assertThat(walk(search, searcher.lastPath())).as(what).isEqualTo(cheapest);
            assertThat(outcome.steps()).isEqualTo(searcher.lastPath().length - 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyMethodCostsWhatDijkstraDoesByAPathThatCanBeWalked(Moves moves) {
        for (int seed = 0; seed < Integer.getInteger("ghostlab.seeds", moves.isFaulty() ? 150 : 700); seed++) {
            Grid grid = seeded(seed);
            Dice dice = new Dice(seed);
            for (int round = 0; round < 4; round++) {
                Query drawn = Mazes.anyQuery(grid, dice, moves);
                Query query = round == 0
                        ? drawn.barring(1 << dice.roll(4))
                        : round == 1 && seed % 10 == 0 ? drawn.between(drawn.goal(), drawn.goal()) : drawn;
                for (SearchOptions method : methods()) {
                    assertCheapest(
                            query,
                            method.with(Ties.values()[dice.roll(4)]),
                            method + ", seed " + seed + ", round " + round);
                }
            }
        }
    }

    @Test
    void landmarksThatArePlacedAnywhereStayAdmissibleAndConsistent() {
        for (int seed = 0; seed < 200; seed++) {
            Dice dice = new Dice(seed);
            Query drawn = Mazes.anyQuery(seeded(seed), dice, Moves.values()[seed % 2]);
            Query query = drawn.withLandmarks(Stream.generate(
                            () -> Mazes.anyQuery(drawn.grid(), dice, Moves.FOUR).startTile())
                    .limit(1 + seed % 3)
                    .toList());
            SearchOptions options = SearchOptions.of(Algorithm.ASTAR).with(HeuristicKind.LANDMARKS);
            assertCheapest(query, options, "seed " + seed);
            HeuristicCheck check = new HeuristicCheck(options.on(query, Convention.GHOSTLAB));
            assertThat(IntStream.range(0, query.places())
                            .filter(query::canStandOn)
                            .flatMap(tile -> IntStream.of(check.inconsistentFrom(tile))))
                    .isEmpty();
        }
    }

    @Test
    void idaStarIsOptimalAndHoldsLittleMoreThanItsPath() {
        int solved = 0;
        for (int seed = 0; seed < 300; seed++) {
            Query query = Mazes.anyQuery(seeded(seed), new Dice(seed), Moves.values()[seed % 2]);
            Outcome outcome = searcher.run(GridSearch.of(query, Algorithm.IDA_STAR), 20_000);
            if (!outcome.gaveUp()) {
                assertThat(outcome.cost())
                        .as("seed " + seed)
                        .isEqualTo(searcher.run(GridSearch.of(query, Algorithm.DIJKSTRA))
                                .cost());
                assertThat(outcome.found() ? outcome.held() : 0)
                        .isLessThanOrEqualTo((int) (8 * Math.max(0, outcome.cost()) / Cost.STEP) + 1);
                solved++;
            }
        }
        assertThat(solved).isGreaterThan(200);
    }

    @Test
    void theScansThatAreDrawnAreThoseThatWereCounted() {
        Query query = Mazes.anyQuery(MazeKind.CAVES.generate(48, 32, 1).grid(), new Dice(3), Moves.EIGHT);
        Trace trace = searcher.trace(GridSearch.of(query, Algorithm.JUMP_POINT));
        assertThat(trace.finished().closed().stream()
                        .flatMap(node -> JumpPoints.scansOf(trace, node).stream())
                        .mapToLong(JumpPoints.Scan::length)
                        .sum())
                .isPositive()
                .isEqualTo(trace.outcome().scanned());
    }

    @Test
    void theFaultyMovesSlipBetweenCornersAndZigzagForFree() {
        Grid crossed = new Grid(2, 2, Wrap.NONE, tile -> tile % 3 == 0 ? Cell.FLOOR : Cell.WALL);
        assertThat(Stream.of(Moves.values())
                        .map(moves -> searcher.run(GridSearch.of(new Query(crossed, 0, 3, moves, 0), Algorithm.ASTAR))
                                .cost()))
                .containsExactly(-1L, -1L, PlainMoves.DIAGONAL, -1L, Cost.STEP);
    }

    @Test
    void aMazeIsPreparedOnceForAllItsQueriesAndThreads() {
        Grid grid = MazeKind.ROOMS.generate(64, 64, 1).grid();
        assertThat(IntStream.range(0, 40)
                        .parallel()
                        .mapToObj(seed -> Landmarks.of(Mazes.anyQuery(grid, new Dice(seed), Moves.EIGHT)))
                        .distinct())
                .hasSize(1);
    }
}
