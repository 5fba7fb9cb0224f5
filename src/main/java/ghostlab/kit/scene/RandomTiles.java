package ghostlab.kit.scene;

import ghostlab.dice.Dice;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Regions;
import ghostlab.maze.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** Draws tiles at random from those that can be walked to. */
public final class RandomTiles {
    private final Grid grid;
    private final Dice dice;
    private final int[] reachable;

    public RandomTiles(Grid grid, int from, Dice dice) {
        this.grid = grid;
        this.dice = dice;
        int[] steps = Regions.stepsFrom(grid, from);
        reachable = IntStream.range(0, steps.length)
                .filter(tile -> steps[tile] >= 0)
                .toArray();
    }

    public Tile any() {
        return grid.tile(reachable[dice.roll(reachable.length)]);
    }

    /** A tile with three exits or more, or any tile if the maze has none such. */
    public Tile junction() {
        int[] junctions = IntStream.of(reachable)
                .filter(tile -> Integer.bitCount(grid.exits(tile)) > 2)
                .toArray();
        return junctions.length == 0 ? any() : grid.tile(junctions[dice.roll(junctions.length)]);
    }

    /** A direction in which someone could have come on to a tile. */
    public Direction wayOnTo(Tile tile) {
        List<Direction> ways = grid.entries(tile);
        return ways.isEmpty() ? Direction.LEFT : ways.get(dice.roll(ways.size()));
    }
}
