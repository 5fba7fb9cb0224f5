package ghostlab.ghost.steering;

import ghostlab.maze.Direction;

/** A shortest way home, for eyes. They may turn back, or their way would not be the shortest. */
final class HomeSteering implements SteeringRule {
    @Override
    public Choice steer(Crossing at) {
        return stepsHome(at, at.exits().tile()) < 0
                ? at.nearest(Reason.NO_PATH)
                : Choice.of(
                        ExitChooser.lowest(at.exits().exits(), exit -> score(at, exit, Reason.WAY_HOME)),
                        Reason.WAY_HOME);
    }

    @Override
    public long score(Crossing at, Direction exit, Reason reason) {
        return reason == Reason.WAY_HOME
                ? stepsHome(at, at.world().field().grid().step(at.exits().tile(), exit))
                : SteeringRule.super.score(at, exit, reason);
    }

    private static int stepsHome(Crossing at, int tile) {
        return at.world().field().stepsHome(at.ghost().id().ordinal(), tile);
    }
}
