package ghostlab.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.BadInputException;
import ghostlab.game.Command;
import ghostlab.game.Setup;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.Steering;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WhatIfTest {
    private final PlaySession session = new PlaySession(Setup.of(MazeReader.parse("""
            ghosts: none
            ##########
            #P .... .#
            ##########
            """), Lineup.classic(Steering.ASTAR), 1));

    private int levelAfterWalkingRight() {
        session.steer(Direction.RIGHT);
        IntStream.range(0, 400).forEach(frame -> session.playhead().elapse(1));
        return session.state().level().number();
    }

    @Test
    void aDotThatIsWalledOffIsNotNeeded() {
        session.change(new Command.ToggleWall(new Tile(7, 1)));
        assertThat(levelAfterWalkingRight()).isEqualTo(2);
    }

    @Test
    void itIsNeededAgainOnceTheWallIsGone() {
        session.change(new Command.ToggleWall(new Tile(7, 1)));
        session.change(new Command.ToggleWall(new Tile(7, 1)));
        assertThat(session.state().food().left()).isEqualTo(5);
    }

    @Test
    void boxingThePlayerInClearsNothing() {
        session.change(new Command.ToggleWall(new Tile(2, 1)));
        assertThat(levelAfterWalkingRight()).isEqualTo(1);
    }

    @Test
    void aRefusedWhatIfLeavesNothingToSave() {
        assertThatThrownBy(() -> session.change(new Command.MovePlayer(new Tile(0, 0), Direction.UP)))
                .isInstanceOf(BadInputException.class);
        assertThat(session.hasUnsavedWork()).isFalse();
    }
}
