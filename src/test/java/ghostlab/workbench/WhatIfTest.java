package ghostlab.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.BadInputException;
import ghostlab.game.Command;
import ghostlab.game.Setup;
import ghostlab.ghost.Lineup;
import ghostlab.ghost.Steering;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WhatIfTest {
    private final Workbench bench = new Workbench(Setup.of(MazeReader.parse("""
            ghosts: none
            ##########
            #P .... .#
            ##########
            """), Lineup.classic(Steering.ASTAR), 1));

    private int levelAfterWalkingRight() {
        bench.steer(Direction.RIGHT);
        IntStream.range(0, 400).forEach(frame -> bench.transport().elapse(1));
        return bench.state().level().number();
    }

    @Test
    void aDotThatIsWalledOffIsNotNeeded() {
        bench.change(new Command.ToggleWall(new Tile(7, 1)));
        assertThat(levelAfterWalkingRight()).isEqualTo(2);
    }

    @Test
    void itIsNeededAgainOnceTheWallIsGone() {
        bench.change(new Command.ToggleWall(new Tile(7, 1)));
        bench.change(new Command.ToggleWall(new Tile(7, 1)));
        assertThat(bench.state().food().left()).isEqualTo(5);
    }

    @Test
    void boxingThePlayerInClearsNothing() {
        bench.change(new Command.ToggleWall(new Tile(2, 1)));
        assertThat(levelAfterWalkingRight()).isEqualTo(1);
    }

    @Test
    void aRefusedWhatIfLeavesNothingToSave() {
        assertThatThrownBy(() -> bench.change(new Command.MovePlayer(new Tile(0, 0), Direction.UP)))
                .isInstanceOf(BadInputException.class);
        assertThat(bench.hasUnsavedWork()).isFalse();
    }
}
