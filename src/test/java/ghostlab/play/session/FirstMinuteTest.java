package ghostlab.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.game.Game;
import ghostlab.game.GameListener;
import ghostlab.game.Phase;
import ghostlab.game.Setup;
import ghostlab.game.Ticks;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.Wave;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.maze.Playfield;
import ghostlab.play.model.GameFrame;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FirstMinuteTest {
    private final PlaySession session =
            new PlaySession(new Setup(Playfield.of(Mazes.CLASSIC), Lineup.classic(Steering.ASTAR), 1, 1, true));

    @Test
    void theWindowOpensOnAChaseInWhichBfsDoesFarMoreWork() {
        PlaySession opening = PlaySession.opening();
        GameFrame frame = opening.frame();
        assertThat(opening.state().tick()).isLessThan(10 * Ticks.PER_SECOND);
        assertThat(opening.state().ghost(GhostId.BLINKY).mode().state().name()).isEqualTo("Chase");
        assertThat(frame.bfs().expanded())
                .isGreaterThan(2 * frame.searches().get(GhostId.BLINKY).expanded());
    }

    @Test
    void aClickOnABandToComeEndsInThatWaveThoughPelletsHoldItUp() {
        int secondScatter = Phase.READY.ticks + 30 * Ticks.PER_SECOND;
        session.playhead().skipAhead(secondScatter);
        while (!session.playhead().isPaused()) {
            session.playhead().elapse(1);
        }
        assertThat(session.state().tick()).isGreaterThan(secondScatter);
        assertThat(session.state().wave()).isEqualTo(Wave.SCATTER);
        assertThat(session.state().waves().round()).isEqualTo(2);
    }

    @Test
    void predictAsksAtOnceInAPausedGame() {
        session.playhead().pause();
        session.prediction().setOn(true);
        Steps.finish(session.playhead());
        assertThat(session.prediction().question()).isNotNull();
    }

    @Test
    void aChanceComesUpAboutAsOftenAsItSays() {
        Lineup lineup = LineupFile.parse(
                        "m",
                        "ghost: all\nmind: m\nmachine: m\nstate: A\nwhen message chase-wave and chance 25%: B\nstate: B\n",
                        1)
                .lineup();
        long changed = LongStream.range(0, 100)
                .flatMap(seed -> {
                    Game game = new Game(
                            new Setup(Playfield.of(Mazes.CLASSIC), lineup, 1, seed, true), GameListener.NOBODY);
                    while (game.state().wave() != Wave.CHASE) {
                        game.advance();
                    }
                    return game.state().ghosts().stream()
                            .mapToLong(ghost -> ghost.mode().state().name().equals("B") ? 1 : 0);
                })
                .sum();
        assertThat(changed).isBetween(70L, 130L);
    }
}
