package ghostlab.autopilot;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Invariants;
import ghostlab.Mazes;
import ghostlab.game.AgentKind;
import ghostlab.game.Setup;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Defaults;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.MazeReader;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WholeGamesTest {
    @ParameterizedTest
    @EnumSource(names = {"MINIMAX", "ALPHA_BETA", "EXPECTIMAX"})
    void aPlayerThatLooksAheadEatsAmongTunnels(AgentKind kind) {
        assertThat(Invariants.play(
                                Setup.of(
                                        Defaults.withSomeGhosts(MazeReader.bundled("crossroads")),
                                        Lineup.classic(Steering.ASTAR),
                                        1),
                                kind,
                                600)
                        .score())
                .isPositive();
    }

    @Test
    void expectimaxClearsTheFirstLevel() {
        assertThat(IntStream.rangeClosed(1, 10)
                        .filter(seed ->
                                Invariants.play(Mazes.classic(Steering.ARCADE, seed), AgentKind.EXPECTIMAX, 7000)
                                                .level()
                                                .number()
                                        > 1)
                        .count())
                .isGreaterThanOrEqualTo(9);
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 30);
    }

    @Test
    void carefulClearsLevelOneAgainstArcadeGhostsOnAtLeast90Of100Seeds() {
        Setup setup = Mazes.classic(Steering.ARCADE, 0);
        long cleared = LongStream.rangeClosed(1, 100)
                .filter(seed -> Invariants.play(setup.withSeed(seed), AgentKind.CAREFUL, 7000)
                                .level()
                                .number()
                        > 1)
                .count();
        assertThat(cleared).isGreaterThanOrEqualTo(90);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nobodyEntersAWallOrIsStuckWhateverTheMazeSteeringAndPlayer(long seed) {
        List<Maze> mazes = List.of(
                Mazes.CLASSIC,
                Mazes.withTunnels(seed, true),
                MazeKind.values()[(int) seed % 4].generate(13 + (int) seed, 11 + (int) seed / 2, seed));
        for (Steering steering : Steering.CHOICES) {
            int pick = (int) seed + steering.ordinal();
            Setup setup = new Setup(
                    Playfield.of(mazes.get(pick % 3)),
                    Lineup.classic(steering),
                    1 + (int) seed % 22,
                    seed,
                    seed % 2 == 0);
            assertThat(Invariants.play(setup, AgentKind.values()[pick % 4], 3000)
                            .playTicks())
                    .isPositive();
        }
    }

    @Test
    void seedsGiveDifferentGamesAndOneSeedAlwaysTheSame() {
        Setup setup = Mazes.classic(Steering.ASTAR, 0);
        for (AgentKind style : List.of(AgentKind.CAREFUL, AgentKind.GREEDY, AgentKind.RANDOM)) {
            List<Integer> scores = LongStream.of(1, 2, 3, 4, 5, 6, 1)
                    .mapToObj(seed ->
                            Invariants.play(setup.withSeed(seed), style, 2500).score())
                    .toList();
            assertThat(Set.copyOf(scores)).hasSizeGreaterThan(3);
            assertThat(scores.get(6)).isEqualTo(scores.get(0));
        }
    }
}
