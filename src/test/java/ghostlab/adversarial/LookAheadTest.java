package ghostlab.adversarial;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LookAheadTest {
    private static int grow(List<GameTree.Node> nodes, Random random, int levels) {
        List<GameTree.Branch> branches = IntStream.range(
                        0, levels == 0 || random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(3))
                .mapToObj(at -> new GameTree.Branch("move " + at, grow(nodes, random, levels - 1)))
                .toList();
        // Few values, so that ties are common.
        nodes.add(new GameTree.Node("", OptionalDouble.of(random.nextInt(7) - 3), branches));
        return nodes.size() - 1;
    }

    @Test
    void alphaBetaChoosesAsMinimaxDoesWithNoMoreWork() {
        int saved = 0;
        for (int seed = 0; seed < 2000; seed++) {
            List<GameTree.Node> nodes = new ArrayList<>();
            int root = grow(nodes, new Random(seed), 6);
            GameTree tree = new GameTree(nodes, root, 2 + seed % 2, 1 + seed % 3);
            for (boolean cutsOnEquality : List.of(true, false)) {
                LookAhead<Integer, GameTree.Branch> lookAhead = new LookAhead<>(tree, tree.depth(), cutsOnEquality);
                LookAhead.Result<GameTree.Branch> plain = lookAhead.run(GameSearch.MINIMAX);
                LookAhead.Result<GameTree.Branch> cut = lookAhead.run(GameSearch.ALPHA_BETA);
                assertThat(cut.value()).as("seed %d", seed).isEqualTo(plain.value());
                assertThat(cut.action()).isEqualTo(plain.action());
                assertThat(cut.generated()).isLessThanOrEqualTo(plain.generated());
                assertThat(lookAhead.run(GameSearch.EXPECTIMAX).value()).isGreaterThanOrEqualTo(plain.value() - 1e-9);
                saved += plain.generated() - cut.generated();
            }
        }
        assertThat(saved).isPositive();
    }

    private static TurnMaze corridor(Cell second, int ghostAt) {
        Grid grid =
                new Grid(6, 3, Wrap.NONE, tile -> tile < 7 || tile > 10 ? Cell.WALL : tile == 8 ? second : Cell.FLOOR);
        return TurnMaze.of(
                new Maze("", "", grid, Marks.NONE.withStarts(new Tile(1, 1), List.of(new Tile(ghostAt, 1)), null)));
    }

    @Test
    void theLastDotWinsEvenUnderAGhost() {
        assertThat(new LookAhead<>(corridor(Cell.DOT, 2), 1, true)
                        .run(GameSearch.MINIMAX)
                        .value())
                .isEqualTo(509);
    }

    @Test
    void aScaredGhostMovesHalfATileAndIsEatenThere() {
        TurnMaze maze = corridor(Cell.PELLET, 3);
        Position powered = maze.result(maze.start(), 0, TurnMaze.Action.RIGHT);
        assertThat(maze.value(maze.result(powered, 1, TurnMaze.Action.LEFT))).isEqualTo(199);
        assertThat(maze.actions(maze.result(powered, 1, TurnMaze.Action.RIGHT), 1))
                .containsExactly(TurnMaze.Action.RIGHT);
    }
}
