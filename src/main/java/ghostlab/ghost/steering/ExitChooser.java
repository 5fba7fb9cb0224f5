package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import java.util.function.ToLongFunction;

/** A tile that a ghost is about to enter, and the rules that need no memory for choosing how to leave it. */
record ExitChooser(Playfield field, int tile, Direction heading) {
    int exits() {
        return field.grid().exits(tile);
    }

    Tile place() {
        return field.grid().tile(tile);
    }

    /** The exits other than the way back. */
    int waysOn() {
        return exits() & ~heading.opposite().bit();
    }

    /** The same, less up on a no-up tile, unless up is the only way on. */
    int arcadeWays() {
        int ways = waysOn();
        return field.forbidsUp(tile) && ways != Direction.UP.bit() ? ways & ~Direction.UP.bit() : ways;
    }

    /** The squared straight-line distance from an exit to the target. It knows nothing of walls or tunnels. */
    long distance(Direction exit, Tile target) {
        return place().step(exit).squaredDistanceTo(target);
    }

    /** The whole of the 1980 rule. */
    Direction nearest(Tile target) {
        return lowest(arcadeWays(), exit -> distance(exit, target));
    }

    Direction farthest(Tile target) {
        return lowest(waysOn(), exit -> -distance(exit, target));
    }

    /** The first way on, going clockwise from a rolled direction. Exits are not equally likely. */
    Direction clockwiseFrom(Direction rolled) {
        Direction exit = rolled;
        while (!exit.isIn(waysOn())) {
            exit = exit.clockwise();
        }
        return exit;
    }

    /** One of some ways, evenly, given a roll of twelve sides, which one, two and three ways all divide. */
    static Direction pick(int ways, int rollOfTwelve) {
        int left = ways;
        for (int skip = rollOfTwelve % Integer.bitCount(ways); skip > 0; skip--) {
            left &= left - 1;
        }
        return Direction.ALL.get(Integer.numberOfTrailingZeros(left));
    }

    /** Ties go to the first of up, left, down, right. */
    static Direction lowest(int ways, ToLongFunction<Direction> score) {
        Direction best = Direction.UP;
        long least = Long.MAX_VALUE;
        for (int left = ways; left != 0; left &= left - 1) {
            Direction exit = Direction.ALL.get(Integer.numberOfTrailingZeros(left));
            long value = score.applyAsLong(exit);
            if (value < least) {
                best = exit;
                least = value;
            }
        }
        return best;
    }

    /** A target in a wall, in the house or off the board is swapped for the nearest tile that can be reached. */
    int goalFor(Tile target) {
        return field.regions().nearestReachable(tile, target);
    }
}
