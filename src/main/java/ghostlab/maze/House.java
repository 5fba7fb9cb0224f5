package ghostlab.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The ghosts' house: a room that only a door joins to the player's part of the maze. */
public final class House {
    private static final List<Direction> SIDEWAYS_FIRST =
            List.of(Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN);

    private final Grid indoors;
    private final int doorstep;
    private final int centre;
    private final int[] stepsToDoor;
    private final Grid grid;

    private House(Grid grid, Regions regions, int door, Direction inwards) {
        int hall = grid.step(door, inwards);
        int deeper = grid.step(hall, inwards);
        this.grid = grid;
        doorstep = grid.step(door, inwards.opposite());
        centre = inwards.isIn(grid.exits(hall)) ? deeper : hall;
        IntFunction<Cell> room = tile -> tile == door || regions.connected(hall, tile) ? Cell.FLOOR : Cell.WALL;
        indoors = new Grid(grid.width(), grid.height(), grid.wrap(), room);
        stepsToDoor = Regions.stepsFrom(indoors, door);
    }

    /** The house behind the first door, in reading order, that has the player's region on just one side. */
    public static @Nullable House find(Grid grid, Regions regions, int player) {
        for (int door : grid.tilesOf(Cell.DOOR).toArray()) {
            for (Direction inwards : Direction.ALL) {
                if (inwards.isIn(grid.exits(door))
                        && inwards.opposite().isIn(grid.exits(door))
                        && regions.connected(player, grid.step(door, inwards.opposite()))
                        && !regions.connected(player, grid.step(door, inwards))) {
                    return new House(grid, regions, door, inwards);
                }
            }
        }
        return null;
    }

    /** The tile just outside the door. */
    public int doorstep() {
        return doorstep;
    }

    /** Where a ghost that started outside comes back to life. */
    public int centre() {
        return centre;
    }

    /** Whether a tile is in the room or is its door. */
    public boolean contains(int tile) {
        return stepsToDoor[tile] >= 0;
    }

    /** The tiles from a seat to the doorstep, both included. */
    public List<Tile> wayOut(int seat) {
        List<Tile> route = new ArrayList<>(List.of(grid.tile(seat)));
        int tile = seat;
        while (stepsToDoor[tile] > 0) {
            for (Direction direction : SIDEWAYS_FIRST) {
                if (direction.isIn(indoors.exits(tile))
                        && stepsToDoor[grid.step(tile, direction)] < stepsToDoor[tile]) {
                    tile = grid.step(tile, direction);
                    break;
                }
            }
            route.add(grid.tile(tile));
        }
        route.add(grid.tile(doorstep));
        return List.copyOf(route);
    }
}
