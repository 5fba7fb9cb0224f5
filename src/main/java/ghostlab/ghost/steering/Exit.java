package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import ghostlab.maze.Tile;

/**
 * One of the four ways out of a tile, as a decision saw it.
 *
 * @param tile the tile beside the ghost's, which at a tunnel's mouth is off the board
 * @param score the squared distance to the target, a flow field's cost this way, or for eyes the steps home; -1 where nothing was measured
 */
public record Exit(Direction direction, Tile tile, Bar bar, long score) {
    /** The rule that kept a ghost from taking an exit. */
    public enum Bar {
        NONE,
        WALL,
        DOOR,
        REVERSE,
        NO_UP
    }

    /** Whether it looks like a way on to someone who does not know of the no-up tiles. */
    public boolean isOffered() {
        return bar == Bar.NONE || bar == Bar.NO_UP;
    }

    public boolean isAllowed() {
        return bar == Bar.NONE;
    }
}
