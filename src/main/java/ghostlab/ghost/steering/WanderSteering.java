package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import org.jspecify.annotations.Nullable;

/** The steering of the enemies in old tank games. */
final class WanderSteering implements SteeringRule {
    /** It turns for no reason at one junction in this many. */
    private static final int WHIM_ODDS = 6;

    private static final int FEWEST_STEPS = 30;
    private static final int MOST_STEPS = 70;

    /** Tiles until it next leans toward its target, or 0 before its first. */
    private int stepsToLean;

    /** The way that it wants to turn as soon as it can. */
    private @Nullable Direction lean;

    @Override
    public Choice steer(Crossing at) {
        // The same rolls are made on every tile, used or not, so wanderers with the same dice stay in step.
        boolean whim = at.dice().roll(WHIM_ODDS) == 0;
        int turn = at.dice().roll(12);
        boolean across = at.dice().roll(2) == 0;
        int interval = FEWEST_STEPS + at.dice().roll(MOST_STEPS - FEWEST_STEPS + 1);

        stepsToLean = (stepsToLean == 0 ? interval : stepsToLean) - 1;
        if (stepsToLean == 0) {
            stepsToLean = interval;
            lean = towards(at.exits().place(), at.target(), across);
        }
        int ways = at.exits().waysOn();
        if (lean != null && lean.isIn(ways)) {
            Choice leaning = Choice.of(lean, Reason.LEAN);
            lean = null;
            return leaning;
        }
        Direction heading = at.exits().heading();
        int turns = ways & ~heading.bit();
        if (!heading.isIn(ways)) {
            return Choice.of(ExitChooser.pick(turns, turn), Reason.BLOCKED);
        }
        return whim && turns != 0
                ? Choice.of(ExitChooser.pick(turns, turn), Reason.WHIM)
                : Choice.of(heading, Reason.STRAIGHT_ON);
    }

    @Override
    public SteeringRule copy() {
        WanderSteering copy = new WanderSteering();
        copy.stepsToLean = stepsToLean;
        copy.lean = lean;
        return copy;
    }

    private static Direction towards(Tile from, Tile target, boolean across) {
        if (target.y() == from.y() || (across && target.x() != from.x())) {
            return target.x() < from.x() ? Direction.LEFT : Direction.RIGHT;
        }
        return target.y() < from.y() ? Direction.UP : Direction.DOWN;
    }
}
