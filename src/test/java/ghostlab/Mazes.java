package ghostlab;

import ghostlab.dice.Dice;
import ghostlab.game.Setup;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import java.util.stream.IntStream;

/** Mazes for tests. */
public final class Mazes {
    public static final Maze CLASSIC = MazeReader.bundled("classic");

    private Mazes() {}

    /** Strewn walls with a tunnel each way, and mud if it is asked for. */
    public static Maze withTunnels(long seed, boolean mud) {
        Dice dice = new Dice(seed);
        int width = 8 + dice.roll(30);
        int height = 6 + dice.roll(20);
        Grid grid = new Grid(width, height, Wrap.BOTH, tile -> {
            int x = tile % width;
            int y = tile / width;
            if (x == width / 2 || y == height / 2) {
                return Cell.DOT;
            }
            if (x == 0 || y == 0 || x == width - 1 || y == height - 1 || dice.roll(10) < 3) {
                return Cell.WALL;
            }
            return mud && dice.roll(4) == 0 ? Cell.mud(2 + dice.roll(8)) : dice.roll(40) == 0 ? Cell.PELLET : Cell.DOT;
        });
        return new Maze("seeded " + seed, "", grid, Marks.NONE.withStarts(new Tile(width / 2, height / 2), null, null));
    }

    /** A query between two open tiles, which need not be connected. */
    public static Query anyQuery(Grid grid, Dice dice, Moves moves) {
        int[] open = IntStream.range(0, grid.size())
                .filter(tile -> grid.cell(tile).isOpen())
                .toArray();
        return new Query(grid, open[dice.roll(open.length)], open[dice.roll(open.length)], moves, 0);
    }

    public static Setup classic(Steering steering, long seed) {
        return Setup.of(CLASSIC, Lineup.classic(steering), seed);
    }
}
