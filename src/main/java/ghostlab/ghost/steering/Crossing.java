package ghostlab.ghost.steering;

import ghostlab.dice.Dice;
import ghostlab.ghost.World;
import ghostlab.maze.Tile;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;

/** A ghost that is about to enter a tile, with its target: all that a steering rule has to go on. */
record Crossing(GhostController ghost, World world, ExitChooser exits, Tile target, Navigator navigator) {
    Dice dice() {
        return ghost.dice;
    }

    /** The arcade rule, on which other rules fall back. */
    Choice nearest(Reason reason) {
        return Choice.of(exits.nearest(target), reason);
    }

    /** The way to the target, without turning back. */
    Query query() {
        int back = exits.heading().opposite().bit();
        return new Query(exits.field().grid(), exits.tile(), exits.goalFor(target), Moves.FOUR, back);
    }
}
