package ghostlab.play.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.BadInputException;
import ghostlab.game.Command;
import ghostlab.game.Setup;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WhatIfTest {
    private final PlaySession session =
            new PlaySession(Setup.of(MazeReader.parse("""
            ghosts: none
            ##########
            #P .... .#
            ##########
            """), Lineup.classic(Steering.ASTAR), 1));

    private int levelAfterWalkingRight() {
        session.game().steer(Direction.RIGHT);
        IntStream.range(0, 400).forEach(frame -> session.playhead().elapse(1));
        return session.state().level().number();
    }

    @Test
    void aDotThatIsWalledOffIsNotNeeded() {
        session.game().change(new Command.ToggleWall(new Tile(7, 1)));
        assertThat(levelAfterWalkingRight()).isEqualTo(2);
    }

    @Test
    void itIsNeededAgainOnceTheWallIsGone() {
        session.game().change(new Command.ToggleWall(new Tile(7, 1)));
        session.game().change(new Command.ToggleWall(new Tile(7, 1)));
        assertThat(session.state().food().left()).isEqualTo(5);
    }

    @Test
    void boxingThePlayerInClearsNothing() {
        session.game().change(new Command.ToggleWall(new Tile(2, 1)));
        assertThat(levelAfterWalkingRight()).isEqualTo(1);
    }

    @Test
    void aRefusedWhatIfLeavesNothingToSave() {
        assertThatThrownBy(() -> session.game().change(new Command.MovePlayer(new Tile(0, 0), Direction.UP)))
                .isInstanceOf(BadInputException.class);
        assertThat(session.game().hasUnsavedWork()).isFalse();
    }
}
