package ghostlab.autopilot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ghostlab.Invariants;
import ghostlab.Pursuit;
import ghostlab.game.AgentKind;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.game.Setup;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Defaults;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Survey;
import ghostlab.maze.io.MazeReader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Any maze within the limits plays. */
class OddMazesTest {
    private static final String SEALED_POCKET = """
            #########
            #P...#..#
            #.##.#.G#
            #....####
            #########
            """;

    static Stream<String> oddMazes() {
        return Stream.of(SEALED_POCKET, """
                #########
                #.#.#.#O#
                #.......#
                #O#.#.#.#
                #########
                """, """
                #######
                #GGGGG#
                #..9..#
                #O.P.O#
                #######
                """, """
                ###.#####
                #...-  ##
                .O#.####.
                #..P..-.#
                ###.#####
                """, """
                #####
                #   #
                #####
                """);
    }

    @ParameterizedTest
    @MethodSource("oddMazes")
    @ValueSource(strings = "###\n#.#\n###")
    @ValueSource(strings = "###\n#.#\n###")
    void playsWithAnySteeringAndNumberOfGhostsAndNobodyIsStuck(String text) {
        for (Steering steering : Steering.CHOICES) {
            int ghosts = steering.ordinal() % 5;
            Playfield field = Playfield.of(Defaults.withGhosts(MazeReader.parse(text), ghosts));
            GameState end =
                    Invariants.play(new Setup(field, Lineup.classic(steering), 1, 1, true), AgentKind.RANDOM, 1500);
            assertThat(end.ghosts()).hasSize(ghosts);
            assertThat(end.tick()).isEqualTo(1500);
        }
    }

    @ParameterizedTest
    @MethodSource("oddMazes")
    void aSearchingBlinkyReachesAStillPlayerFromEveryConnectedTile(String text) {
        assertThat(Pursuit.tilesFromWhichBlinkyFails(MazeReader.parse(text), Steering.ASTAR))
                .isEmpty();
        assertThat(Pursuit.tilesFromWhichBlinkyFails(MazeReader.parse(text), Steering.BFS))
                .isEmpty();
    }

    @Test
    void dotsInASealedPocketAreReportedAndNotNeededToClearTheLevel() {
        Maze maze = MazeReader.parse(SEALED_POCKET);
        assertThat(Survey.of(maze).problems())
                .containsExactly(
                        "3 dots are out of reach, and not needed to clear the level",
                        "the ghost at (7, 2) is walled in");
        assertThat(Invariants.play(Setup.of(maze, Lineup.classic(Steering.ASTAR), 1), AgentKind.GREEDY, 1000)
                        .level()
                        .number())
                .isGreaterThan(1);
    }

    @Test
    void mudSlowsThePlayerByItsCost() {
        assertThat(ticksToCross("#P3333.#")).isCloseTo(ticksToCross("#P            .#"), within(3));
    }

    private static int ticksToCross(String corridor) {
        Setup setup = Setup.of(MazeReader.parse("ghosts: none\n" + corridor), Lineup.classic(Steering.ASTAR), 1);
        GameState end = Invariants.play(setup, AgentKind.GREEDY, Phase.READY.ticks + 130);
        assertThat(end.phase()).isEqualTo(Phase.LEVEL_CLEAR);
        return end.playTicks();
    }
}
