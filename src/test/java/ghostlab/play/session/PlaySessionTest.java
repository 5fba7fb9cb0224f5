package ghostlab.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.game.AgentKind;
import ghostlab.game.Command;
import ghostlab.game.Ticks;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.steering.Decision;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.play.model.SearchComparison;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.replay.Breakpoint;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.SearchStep;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlaySessionTest {
    private final PlaySession session = new PlaySession(Mazes.classic(Steering.ASTAR, 1));
    private final Playhead playhead = session.playhead();

    private void playUntilPaused() {
        playhead.resume();
        for (int frame = 0; frame < 100_000 && !playhead.isPaused(); frame++) {
            playhead.elapse(1);
        }
        assertThat(playhead.isPaused()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.25,15", "1,60"})
    void speedSetsTheTicksInASecond(double speed, int ticks) {
        playhead.setSpeed(speed);
        IntStream.range(0, 60).forEach(frame -> playhead.elapse(1));
        assertThat(session.state().tick()).isEqualTo(ticks);
    }

    @Test
    void steppingByDecisionStopsAtJunctionsAndRetracesItsSteps() {
        List<Integer> ticks = new ArrayList<>();
        for (int step = 0; step < 5; step++) {
            playhead.stepDecision(true);
            Steps.finish(playhead);
            assertThat(session.inspector().decision().atJunction()).isTrue();
            ticks.add(session.inspector().decision().tick());
        }
        for (int step = 3; step >= 0; step--) {
            playhead.stepDecision(false);
            assertThat(session.state().tick()).isEqualTo(ticks.get(step));
        }
    }

    /** Steps to the third junction, dwelling on each for longer than a step may hold the window. */
    private void stepSlowly() {
        AtomicInteger junctions = new AtomicInteger();
        playhead.stepDecision(true, () -> {
            ThreadUtils.sleepQuietly(Duration.ofMillis(70));
            return junctions.incrementAndGet() == 3;
        });
    }

    @Test
    void aSlowStepGoesOnOverFramesAndEndsWhereQuickOnesWould() {
        stepSlowly();
        assertThat(playhead.isStepping()).isTrue();
        Steps.finish(playhead);
        int arrived = session.state().tick();
        playhead.seek(0);
        for (int step = 0; step < 3; step++) {
            playhead.stepDecision(true);
            Steps.finish(playhead);
        }
        assertThat(session.state().tick()).isEqualTo(arrived);
    }

    @Test
    void seekingCallsOffASlowStep() {
        stepSlowly();
        playhead.seek(0);
        playhead.elapse(1);
        assertThat(session.state().tick()).isZero();
    }

    @Test
    void steppingByExpansionClosesOneTileAtATimeThenMovesToTheNextSearch() {
        int total = session.inspector().decision().expanded();
        for (int expansion = 0; expansion <= total; expansion++) {
            session.inspector().stepExpansion(true);
            assertThat(session.inspector().step().closed()).hasSize(expansion);
        }
        session.inspector().stepExpansion(true);
        assertThat(session.inspector().step().stage()).isEqualTo(SearchStep.Stage.FOUND_GOAL);
        session.inspector().stepExpansion(true);
        Steps.finish(playhead);
        assertThat(session.state().tick()).isPositive();
        session.inspector().stepExpansion(false);
        assertThat(session.state().tick()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"MODE", "PELLET", "DEATH"})
    void anEventBreakpointPausesOnTheTickOfItsEvent(Breakpoint.Kind kind) {
        session.game().handOver(AgentKind.GREEDY);
        playhead.breakpoints().set(Breakpoint.on(kind), true);
        playUntilPaused();
        assertThat(session.timeline().branch().events(0, Ticks.LIMIT))
                .filteredOn(event -> event.kind().name().equals(kind.name()))
                .isNotEmpty()
                .allMatch(event -> event.tick() == session.state().tick());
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
            session.start(session.state().setup(), false);
            playhead.breakpoints().set(breakpoint, true);
            playUntilPaused();
            assertThat(session.inspector().decision())
                    .matches(expected)
                    .extracting(Decision::tick)
                    .isEqualTo(session.state().tick());
            playhead.breakpoints().set(breakpoint, false);
        });
    }

    @Test
    void aTileBreakpointPausesAsTheTileIsEntered() {
        playhead.breakpoints().set(new Breakpoint(Breakpoint.Kind.TILE, GhostId.BLINKY, new Tile(25, 1), 0), true);
        playUntilPaused();
        assertThat(session.state().tileOf(GhostId.BLINKY)).isEqualTo(new Tile(25, 1));
        playhead.stepTick(false);
        assertThat(session.state().tileOf(GhostId.BLINKY)).isNotEqualTo(new Tile(25, 1));
    }

    @Test
    void predictHidesTheSearchUntilTheClassHasGuessed() {
        session.prediction().setOn(true);
        Steps.finish(session.playhead());
        playUntilPaused();
        assertThat(session.frame().searches()).isEmpty();
        assertThat(session.frame().reveals(GhostId.BLINKY)).isFalse();
        session.prediction().answer(session.prediction().question().answer());
        assertThat(session.prediction().verdict()).startsWith("Yes");
        assertThat(session.frame().searches()).containsKey(GhostId.BLINKY);
    }

    @Test
    void aWhatIfChangesTheTargetAtOnceAndKeepsTheOriginal() {
        session.game().change(new Command.ForceState(GhostId.BLINKY, "Chase"));
        session.game().change(new Command.MovePlayer(new Tile(1, 1), Direction.DOWN));
        assertThat(GridSearch.of(session.inspector().step().trace()).query().goalTile())
                .isEqualTo(new Tile(1, 1));
        assertThat(session.game().hasUnsavedWork()).isTrue();
        playhead.switchTo(session.timeline().branches().get(0));
        assertThat(session.state().playerTile()).isEqualTo(new Tile(13, 23));
    }

    @Test
    void onlyAGamePlayedByHandWithoutRewindingIsRanked() {
        Map<Runnable, Boolean> cases = Map.of(
                () -> {},
                true,
                () -> playhead.stepTick(true),
                false,
                () -> session.game().handOver(AgentKind.IDLE),
                false,
                () -> session.game().change(new Command.SetSteering(GhostId.BLINKY, Steering.BFS)),
                false);
        cases.forEach((meddling, ranked) -> {
            session.start(Mazes.classic(Steering.ASTAR, 1), true);
            meddling.run();
            playUntilPaused();
            assertThat(session.game().claimRankedResult()).isEqualTo(ranked);
            assertThat(session.game().claimRankedResult()).isFalse();
        });
    }

    @Test
    void theChartCountsBothAlgorithmsWhicheverTheGhostUses() {
        session.game().change(new Command.SetSteering(GhostId.BLINKY, Steering.ARCADE));
        Query query = session.inspector().decision().query();
        SearchComparison comparison =
                SearchComparison.of(session.timeline().branch().decisions(0, 0), GhostId.BLINKY, new Searcher());
        assertThat(comparison.hypothetical()).isTrue();
        assertThat(comparison.bfs())
                .isEqualTo(2L
                        * new Searcher()
                                .run(GridSearch.of(query, Algorithm.BFS))
                                .expanded());
        assertThat(comparison.astar())
                .isEqualTo(2L
                        * new Searcher()
                                .run(GridSearch.of(query, Algorithm.ASTAR))
                                .expanded());
    }
}
