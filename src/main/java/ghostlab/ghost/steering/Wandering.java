package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import org.jspecify.annotations.Nullable;

/**
 * The steering of the enemies in old tank games, and what it remembers.
 *
 * @param stepsToLean tiles until it next leans toward its target
 * @param lean the way it wants to turn as soon as it can
 */
record Wandering(int stepsToLean, @Nullable Direction lean) {
    /** It turns for no reason at one junction in this many. */
    static final int WHIM_ODDS = 6;

    private static final int FEWEST_STEPS = 30;
    private static final int MOST_STEPS = 70;

    static Choice steer(GhostController controller, ExitChooser chooser, Tile target) {
        // The same rolls are made on every tile, used or not, so wanderers with the same dice stay in step.
        boolean whim = controller.dice.roll(WHIM_ODDS) == 0;
        int turn = controller.dice.roll(12);
        boolean across = controller.dice.roll(2) == 0;
        int interval = FEWEST_STEPS + controller.dice.roll(MOST_STEPS - FEWEST_STEPS + 1);

        Wandering memory = controller.wandering == null ? new Wandering(interval, null) : controller.wandering;
        int steps = memory.stepsToLean - 1;
        Direction lean = memory.lean;
        if (steps == 0) {
            steps = interval;
            lean = towards(chooser.field().grid().tile(chooser.tile()), target, across);
        }
        int ways = chooser.waysOn();
        boolean leans = lean != null && lean.isIn(ways);
        controller.wandering = new Wandering(steps, leans ? null : lean);
        if (leans) {
            return Choice.of(lean, Reason.LEAN);
        }
        int turns = ways & ~chooser.heading().bit();
        if (!chooser.heading().isIn(ways)) {
            return Choice.of(ExitChooser.pick(turns, turn), Reason.BLOCKED);
        }
        return whim && turns != 0
                ? Choice.of(ExitChooser.pick(turns, turn), Reason.WHIM)
                : Choice.of(chooser.heading(), Reason.STRAIGHT_ON);
    }

    private static Direction towards(Tile from, Tile target, boolean across) {
        if (target.y() == from.y() || (across && target.x() != from.x())) {
            return target.x() < from.x() ? Direction.LEFT : Direction.RIGHT;
        }
        return target.y() < from.y() ? Direction.UP : Direction.DOWN;
    }
}
