package ghostlab.game;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.Samples;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Workings;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.steering.Reason;
import ghostlab.maze.Direction;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kinds of mind beyond the arcade's, each written as a lineup file and watched in play. */
class GhostControllersTest {
    /** The player is shut in, so he stays where he is and is never caught. */
    private static final String YARD = """
            ghosts: 5,3 5,3 5,3 5,3
            #############
            #.........###
            #.#.#.#.#.###
            #.........#P#
            #.#.#.#.#.###
            #.........###
            #############
            """;

    private static final String GALLERIES = """
            #####################
            #O   P             G#
            #### ############## #
            #.       G          #
            #####################
            """;

    private final List<Event> events = new ArrayList<>();
    private final List<Decision> decisions = new ArrayList<>();

    private Game start(Maze maze, Lineup lineup) {
        events.clear();
        decisions.clear();
        Game game = new Game(new Setup(Playfield.of(maze), lineup, 1, 3, true), new GameListener() {
            @Override
            public void happened(Event event) {
                events.add(event);
            }

            @Override
            public boolean wantsDecisions() {
                return true;
            }

            @Override
            public void decided(Decision decision) {
                decisions.add(decision);
            }
        });
        return run(game, Phase.READY.ticks);
    }

    private static Game run(Game game, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> game.advance());
        return game;
    }

    private GameState play(Maze maze, String settings, int ticks) {
        return run(start(maze, Samples.lineup("waves: 1 tick\nghost: all\ntarget: player\n" + settings)), ticks)
                .state();
    }

    private List<String> told(GhostId ghost, Event.Kind kind) {
        return events.stream()
                .filter(event -> event.ghost() == ghost && event.kind() == kind)
                .map(Event::value)
                .toList();
    }

    private List<Decision> decisionsOf(GhostId ghost) {
        return decisions.stream().filter(decision -> decision.ghost() == ghost).toList();
    }

    private List<Tile> walk(GhostId ghost) {
        return decisionsOf(ghost).stream().map(Decision::tile).toList();
    }

    private static Tile target(Decision decision) {
        return Objects.requireNonNull(decision.target()).tile();
    }

    private List<Tile> chaseTargets() {
        return decisionsOf(GhostId.BLINKY).stream()
                .filter(decision -> decision.mode().state().name().equals("Chase"))
                .map(GhostControllersTest::target)
                .toList();
    }

    @Test
    void aSentryThatSeesHimAttacksAndCallsTheOthersToThatTile() {
        run(start(MazeReader.parse(GALLERIES), Lineups.open("sentries")), 12);
        assertThat(told(GhostId.BLINKY, Event.Kind.MODE)).containsExactly("Attack");
        assertThat(told(GhostId.BLINKY, Event.Kind.MESSAGE)).containsExactly("intruder");
        assertThat(decisionsOf(GhostId.PINKY)).last().satisfies(decision -> {
            assertThat(decision.mode().state().name()).isEqualTo("Investigate");
            assertThat(target(decision)).isIn(new Tile(5, 1), new Tile(4, 1));
        });
    }

    @Test
    void aSentryFleesAPoweredPlayerUntilOutOfSightAndTellsTheOthersToFallBack() {
        run(start(MazeReader.parse(GALLERIES), Lineups.open("sentries")), 120);
        assertThat(told(GhostId.BLINKY, Event.Kind.MODE)).startsWith("Attack", "Flee", "Retreat");
        assertThat(told(GhostId.BLINKY, Event.Kind.MESSAGE)).startsWith("intruder", "fall-back");
        assertThat(told(GhostId.PINKY, Event.Kind.MODE)).startsWith("Investigate", "Retreat");
    }

    @Test
    void aSentryThatLosesSightGoesBackToPatrol() {
        Game game = run(start(MazeReader.parse(GALLERIES), Lineups.open("sentries")), 8);
        game.apply(new Command.MovePlayer(new Tile(4, 2), Direction.LEFT));
        run(game, 10);
        assertThat(told(GhostId.BLINKY, Event.Kind.MODE)).containsExactly("Attack", "Patrol");
    }

    @Test
    void aPatrolVisitsItsWaypointsInTurn() {
        play(MazeReader.parse(YARD), "target: patrol waypoints=1,1 9,1 5,5", 500);
        assertThat(walk(GhostId.BLINKY)).containsSubsequence(Tile.parseAll("1,1 9,1 5,5 1,1 9,1 5,5", 6));
    }

    @Test
    void aTimerFiresOnItsTick() {
        play(
                MazeReader.parse(YARD),
                "mind: m\nmachine: m\nstate: A\nwhen after 1.5s: B\nstate: B\nwhen after 7 ticks: A",
                100);
        assertThat(events)
                .filteredOn(event -> event.kind() == Event.Kind.MODE && event.ghost() == GhostId.INKY)
                .extracting(event -> event.tick() - Phase.READY.ticks)
                .containsExactly(90, 97);
    }

    @Test
    void aWandererGoesStraightTurnsWhenBlockedOrOnAWhimAndLeansNowAndThen() {
        run(start(MazeReader.parse(YARD), Lineups.open("wanderers")), 4000);
        List<Decision> steps = decisionsOf(GhostId.BLINKY);
        assertThat(steps)
                .extracting(Decision::reason)
                .containsOnly(Reason.STRAIGHT_ON, Reason.BLOCKED, Reason.WHIM, Reason.LEAN);
        assertThat(steps)
                .filteredOn(step -> step.reason() == Reason.STRAIGHT_ON)
                .allMatch(step -> step.choice() == step.heading());
        assertThat(steps)
                .filteredOn(step -> step.reason() == Reason.BLOCKED)
                .noneMatch(step -> step.exit(step.heading()).isAllowed());
        assertThat(steps)
                .filteredOn(step -> step.reason() == Reason.LEAN)
                .hasSizeBetween(steps.size() / 70, steps.size() / 30)
                .noneMatch(step -> step.choice() == Direction.LEFT);
    }

    @ParameterizedTest
    @CsvSource({"yes,1", "no,4"})
    void wanderersWithTheSameDiceAllMoveAlike(String sameDice, int differentWalks) {
        play(MazeReader.parse(YARD), "steering: wander\nsame-dice: " + sameDice, 600);
        assertThat(GhostId.ALL.stream().map(this::walk).distinct()).hasSize(differentWalks);
    }

    @Test
    void anAimErrorIsHeldUntilTheNextLookUnlessItIsRedrawn() {
        play(MazeReader.parse(YARD), "aim-error: 2\nlook-every: 60s", 600);
        assertThat(Set.copyOf(chaseTargets())).hasSize(1);
        play(MazeReader.parse(YARD), "aim-error: 2\nlook-every: 60s\nredraw-error: yes", 600);
        assertThat(Set.copyOf(chaseTargets()))
                .hasSizeGreaterThan(15)
                .allMatch(tile -> Math.abs(tile.x() - 11) <= 2 && Math.abs(tile.y() - 3) <= 2);
    }

    @Test
    void aGhostThatLooksSeldomAimsWhereHeWasAndShowsThatBelief() {
        Tile began = play(Mazes.CLASSIC, "look-every: 1s", 55).field().playerStart();
        assertThat(chaseTargets()).isNotEmpty().containsOnly(began);
        assertThat(Objects.requireNonNull(decisionsOf(GhostId.BLINKY).get(2).target())
                        .guides())
                .contains(new Workings.Guide(Workings.Guide.Kind.BELIEF, began, began.step(Direction.LEFT)));
        play(Mazes.CLASSIC, "look-every: 1s", 80);
        assertThat(chaseTargets()).last().isNotEqualTo(began);
    }

    @ParameterizedTest
    @CsvSource({"LEFT,true", "RIGHT,false"})
    void aGhostThatLooksOnlyWhenApproachedOtherwiseMakesForItsPost(Direction facing, boolean approached) {
        Game game =
                start(MazeReader.parse(YARD), Samples.lineup("waves: 1 tick\nghost: all\nonly-when-approached: yes"));
        game.apply(new Command.MovePlayer(new Tile(11, 3), facing));
        run(game, 100);
        assertThat(chaseTargets())
                .isNotEmpty()
                .containsOnly(
                        approached ? new Tile(11, 3) : game.state().field().scatterTarget(0));
    }

    @Test
    void aboutHalfOfTheThreeSecondChancesOfABurstAreTakenAndTheyGainGround() {
        play(MazeReader.parse(YARD), "steering: random", 3600);
        int usualTiles = decisions.size();
        Game game = start(
                MazeReader.parse(YARD), Samples.lineup("waves: 1 tick\nghost: all\nsteering: random\nbursts: yes"));
        long bursts = 0;
        for (int chance = 0; chance < 20; chance++) {
            bursts += game.state().ghosts().stream()
                    .filter(game.state()::isBursting)
                    .count();
            run(game, 180);
        }
        assertThat(bursts).isBetween(30L, 50L);
        assertThat(decisions).hasSizeGreaterThan(usualTiles * 105 / 100);
    }

    @ParameterizedTest
    @CsvSource({"think: at junctions,CORRIDOR", "think: every 40 ticks,OLD_PATH", "reuse-path: yes,SAME_GOAL"})
    void thinkingLessOftenSavesSearchesAndSaysWhy(String setting, Reason saving) {
        long everyTile = play(Mazes.CLASSIC, "", 600).searches();
        long fewer = play(Mazes.CLASSIC, setting, 600).searches();
        assertThat(fewer)
                .isLessThan(everyTile / 2)
                .isEqualTo(decisions.stream().filter(Decision::searched).count());
        assertThat(decisions)
                .extracting(Decision::reason)
                .filteredOn(Reason::savedSearch)
                .containsOnly(saving);
    }
}
