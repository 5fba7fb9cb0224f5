package ghostlab.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.autopilot.Style;
import ghostlab.experiment.SearchComparison;
import ghostlab.game.Command;
import ghostlab.game.Ticks;
import ghostlab.ghost.Decision;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.replay.Breakpoint;
import ghostlab.search.Algorithm;
import ghostlab.search.Query;
import ghostlab.search.SearchStep;
import ghostlab.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorkbenchTest {
    private final Workbench bench = new Workbench(Mazes.classic(Steering.ASTAR, 1));
    private final Transport transport = bench.transport();

    private void playUntilPaused() {
        transport.resume();
        for (int frame = 0; frame < 100_000 && !transport.isPaused(); frame++) {
            transport.elapse(1);
        }
        assertThat(transport.isPaused()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.25,15", "1,60"})
    void speedSetsTheTicksInASecond(double speed, int ticks) {
        transport.setSpeed(speed);
        IntStream.range(0, 60).forEach(frame -> transport.elapse(1));
        assertThat(bench.state().tick()).isEqualTo(ticks);
    }

    @Test
    void steppingByDecisionStopsAtJunctionsAndRetracesItsSteps() {
        List<Integer> ticks = new ArrayList<>();
        for (int step = 0; step < 5; step++) {
            transport.stepDecision(true);
            assertThat(bench.decision().atJunction()).isTrue();
            ticks.add(bench.decision().tick());
        }
        for (int step = 3; step >= 0; step--) {
            transport.stepDecision(false);
            assertThat(bench.state().tick()).isEqualTo(ticks.get(step));
        }
    }

    @Test
    void steppingByExpansionClosesOneTileAtATimeThenMovesToTheNextSearch() {
        int total = bench.decision().expanded();
        for (int expansion = 0; expansion <= total; expansion++) {
            bench.inspector().stepExpansion(true);
            assertThat(bench.inspector().step().closed()).hasSize(expansion);
        }
        bench.inspector().stepExpansion(true);
        assertThat(bench.inspector().step().stage()).isEqualTo(SearchStep.Stage.FOUND_GOAL);
        bench.inspector().stepExpansion(true);
        assertThat(bench.state().tick()).isPositive();
        bench.inspector().stepExpansion(false);
        assertThat(bench.state().tick()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"MODE", "PELLET", "DEATH"})
    void anEventBreakpointPausesOnTheTickOfItsEvent(Breakpoint.Kind kind) {
        bench.handOver(Style.GREEDY);
        transport.set(Breakpoint.on(kind), true);
        playUntilPaused();
        assertThat(bench.timeline().branch().events(0, Ticks.LIMIT))
                .filteredOn(event -> event.kind().name().equals(kind.name()))
                .isNotEmpty()
                .allMatch(event -> event.tick() == bench.state().tick());
    }

    @Test
    void decisionBreakpointsPauseOnTheGhostThatSetThemOff() {
        Map<Breakpoint, Predicate<Decision>> cases = Map.of(
                new Breakpoint(Breakpoint.Kind.DECISION, GhostId.INKY, null, 0),
                decision -> decision.ghost() == GhostId.INKY && decision.atJunction(),
                new Breakpoint(Breakpoint.Kind.BIG_SEARCH, null, null, 90),
                decision -> decision.expanded() > 90,
                Breakpoint.on(Breakpoint.Kind.DISAGREEMENT),
                decision -> decision.choice() != decision.arcadeChoice());
        cases.forEach((breakpoint, expected) -> {
            bench.start(bench.state().setup(), false);
            transport.set(breakpoint, true);
            playUntilPaused();
            assertThat(bench.decision())
                    .matches(expected)
                    .extracting(Decision::tick)
                    .isEqualTo(bench.state().tick());
            transport.set(breakpoint, false);
        });
    }

    @Test
    void aTileBreakpointPausesAsTheTileIsEntered() {
        transport.set(new Breakpoint(Breakpoint.Kind.TILE, GhostId.BLINKY, new Tile(25, 1), 0), true);
        playUntilPaused();
        assertThat(bench.state().tileOf(GhostId.BLINKY)).isEqualTo(new Tile(25, 1));
        transport.stepTick(false);
        assertThat(bench.state().tileOf(GhostId.BLINKY)).isNotEqualTo(new Tile(25, 1));
    }

    @Test
    void predictHidesTheSearchUntilTheClassHasGuessed() {
        bench.prediction().setOn(true);
        playUntilPaused();
        assertThat(bench.picture().searches()).isEmpty();
        assertThat(bench.picture().reveals(GhostId.BLINKY)).isFalse();
        bench.prediction().answer(bench.prediction().question().choice());
        assertThat(bench.prediction().verdict()).startsWith("Yes");
        assertThat(bench.picture().searches()).containsKey(GhostId.BLINKY);
    }

    @Test
    void aWhatIfChangesTheTargetAtOnceAndKeepsTheOriginal() {
        bench.change(new Command.ForceState(GhostId.BLINKY, "Chase"));
        bench.change(new Command.MovePlayer(new Tile(1, 1), Direction.DOWN));
        assertThat(bench.inspector().step().trace().query().goalTile()).isEqualTo(new Tile(1, 1));
        assertThat(bench.hasUnsavedWork()).isTrue();
        transport.switchTo(bench.timeline().branches().get(0));
        assertThat(bench.state().playerTile()).isEqualTo(new Tile(13, 23));
    }

    @Test
    void onlyAGamePlayedByHandWithoutRewindingIsRanked() {
        Map<Runnable, Boolean> cases = Map.of(
                () -> {},
                true,
                () -> transport.stepTick(true),
                false,
                () -> bench.handOver(Style.IDLE),
                false,
                () -> bench.change(new Command.SetSteering(GhostId.BLINKY, Steering.BFS)),
                false);
        cases.forEach((meddling, ranked) -> {
            bench.start(Mazes.classic(Steering.ASTAR, 1), true);
            meddling.run();
            playUntilPaused();
            assertThat(bench.claimRankedResult()).isEqualTo(ranked);
            assertThat(bench.claimRankedResult()).isFalse();
        });
    }

    @Test
    void theChartCountsBothAlgorithmsWhicheverTheGhostUses() {
        bench.change(new Command.SetSteering(GhostId.BLINKY, Steering.ARCADE));
        Query query = bench.decision().query();
        SearchComparison comparison =
                SearchComparison.of(bench.timeline().branch().decisions(0, 0), GhostId.BLINKY, new Searcher());
        assertThat(comparison.hypothetical()).isTrue();
        assertThat(comparison.bfs())
                .isEqualTo(2L * new Searcher().search(query, Algorithm.BFS).expanded());
        assertThat(comparison.astar())
                .isEqualTo(2L * new Searcher().search(query, Algorithm.ASTAR).expanded());
    }
}
