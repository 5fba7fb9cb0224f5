package ghostlab.maze.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.dice.Dice;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Survey;
import ghostlab.maze.Tile;
import ghostlab.maze.Tunnels;
import ghostlab.maze.Wrap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MazeKindTest {
    /** Each size near the least, where layouts are tightest, and then seeded sizes. */
    private static List<Maze> many(MazeKind kind) {
        Dice dice = new Dice(kind.ordinal());
        return IntStream.range(0, 160)
                .mapToObj(seed -> kind.generate(
                        kind.leastWidth + (seed < 100 ? seed % 10 : dice.roll(60)),
                        kind.leastHeight + (seed < 100 ? seed / 10 : dice.roll(60)),
                        seed))
                .toList();
    }

    private static IntStream floor(Grid grid) {
        return IntStream.range(0, grid.size()).filter(tile -> grid.cell(tile).isOpen());
    }

    /** The moves that could be taken away with every tile still joined to the rest. */
    private static long loops(Grid grid) {
        return floor(grid).map(tile -> Integer.bitCount(grid.exits(tile))).sum() / 2
                - floor(grid).count()
                + 1;
    }

    @ParameterizedTest
    @EnumSource(MazeKind.class)
    void everyTileOutsideTheHouseCanBeReachedAndTheSurveyFindsNoProblem(MazeKind kind) {
        for (Maze maze : many(kind)) {
            Playfield field = Playfield.of(maze);
            Grid grid = maze.grid();
            int start = grid.index(field.playerStart());
            assertThat(floor(grid)
                            .filter(tile -> !field.isInHouse(grid.tile(tile))
                                    && !field.regions().connected(start, tile)))
                    .as(maze.name())
                    .isEmpty();
            assertThat(Survey.of(maze).problems()).as(maze.name()).isEmpty();
            assertThat(maze.name()).contains(" " + grid.width() + "x" + grid.height() + " ");
            assertThat(maze.marks().goal()).as(maze.name()).isNotEqualTo(field.playerStart());
        }
    }

    @Test
    void pacmanMazesAreSymmetricWithAHouseATunnelAndNoDeadEnds() {
        for (Maze maze : many(MazeKind.PACMAN)) {
            Playfield field = Playfield.of(maze);
            Grid grid = maze.grid();
            assertThat(IntStream.range(0, grid.size())
                            .filter(tile -> grid.cell(tile)
                                    != grid.cell(new Tile(grid.width() - 1 - grid.x(tile), grid.y(tile)))))
                    .as("lopsided tiles of " + maze.name())
                    .isEmpty();
            assertThat(floor(grid)
                            .filter(tile ->
                                    !field.isInHouse(grid.tile(tile)) && Integer.bitCount(grid.exits(tile)) < 2))
                    .as("dead ends of " + maze.name())
                    .isEmpty();
            assertThat(field.hasHouse()).as(maze.name()).isTrue();
            assertThat(Tunnels.of(field.maze(), false).possible())
                    .as(maze.name())
                    .isEqualTo(Wrap.X)
                    .isEqualTo(grid.wrap());
            assertThat(grid.tilesOf(Cell.PELLET)).as(maze.name()).hasSize(4);
        }
    }

    @Test
    void perfectMazesHaveNoLoops() {
        assertThat(many(MazeKind.PERFECT))
                .filteredOn(maze -> loops(maze.grid()) != 0)
                .extracting(Maze::name)
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(MazeKind.class)
    void aSeedAlwaysGivesOneMazeAndOtherSeedsGiveOthers(MazeKind kind) {
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> kind.generate(kind.usualWidth, kind.usualHeight, seed / 2)
                                .grid())
                        .distinct())
                .hasSize(10);
    }

    @ParameterizedTest
    @EnumSource(MazeKind.class)
    void aSizeOutsideTheLimitsIsRefusedByName(MazeKind kind) {
        assertThatThrownBy(() -> kind.generate(kind.leastWidth - 1, 20, 1)).hasMessageContaining("the width of a");
        assertThatThrownBy(() -> kind.generate(20, 2049, 1)).hasMessageContaining("to 2048, not 2049");
    }
}
