package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.problem.Query;
import ghostlab.search.Cost;
import org.jspecify.annotations.Nullable;

/** Steering by a flow field: one search from the goal serves every ghost that has that goal, until it moves. */
final class FieldSteering implements SteeringRule {
    private FlowFields.@Nullable Key held;

    /** Whether a search is counted goes by what the ghosts hold, not by which fields are kept, so a replay counts the same. */
    @Override
    public Choice steer(Crossing at) {
        Query query = at.query();
        if (query.start() == query.goal()) {
            return at.nearest(Reason.ON_GOAL);
        }
        boolean shared = at.world().hasFieldTo(query.goal());
        FlowFields.Field field = at.navigator().fieldTo(query);
        held = field.key();
        Direction lowest = ExitChooser.lowest(at.exits().waysOn(), exit -> costBy(field, query.start(), exit));
        return shared
                ? Choice.of(lowest, Reason.SHARED_FIELD)
                : new Choice.Searched(lowest, Reason.NEW_FIELD, field.expanded());
    }

    @Override
    public long score(Crossing at, Direction exit, Reason reason) {
        return reason.usedField()
                ? costBy(at.navigator().fieldTo(at.query()), at.exits().tile(), exit)
                : SteeringRule.super.score(at, exit, reason);
    }

    /** The cost of stepping out one way and following the field from there, in tiles. */
    private static long costBy(FlowFields.Field field, int tile, Direction exit) {
        int next = field.key().grid().step(tile, exit);
        return field.key().grid().cell(next).cost + field.costs()[next] / Cost.STEP;
    }

    boolean holds(Grid grid, int goal) {
        return new FlowFields.Key(goal, grid).equals(held);
    }

    @Override
    public SteeringRule copy() {
        FieldSteering copy = new FieldSteering();
        copy.held = held;
        return copy;
    }

    @Override
    public void rest() {
        held = null;
    }
}
