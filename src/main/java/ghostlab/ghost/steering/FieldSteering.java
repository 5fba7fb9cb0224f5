package ghostlab.ghost.steering;

import ghostlab.ghost.World;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Cost;
import ghostlab.search.loop.Searcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.LongStream;

/** Steering by a flow field: one search from the goal serves every ghost that has that goal, until it moves. */
final class FieldSteering {
    /** One for each ghost, and as many that they have just left. */
    private static final int MOST_KEPT = 8;

    record Key(int goal, Grid grid) {}

    /** Each tile's cost to the goal, and how many were expanded to find them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Field(Key key, long[] costs, int expanded) {}

    private final Searcher searcher = new Searcher();
    private final Deque<Field> fields = new ArrayDeque<>();

    /** Whether a search is counted goes by what the ghosts hold, not by what is kept here, so a replay counts the same. */
    Choice steer(GhostController controller, World world, ExitChooser chooser, Query query) {
        boolean shared = world.hasFieldTo(query.goal());
        Field field = fieldFor(query);
        controller.field = field.key();
        Direction lowest = ExitChooser.lowest(chooser.waysOn(), exit -> costBy(query, exit));
        return shared
                ? Choice.of(lowest, Reason.SHARED_FIELD)
                : new Choice(lowest, Reason.NEW_FIELD, null, field.expanded());
    }

    /** The cost of stepping out one way and following the field from there, in tiles. */
    long costBy(Query query, Direction exit) {
        int next = query.grid().step(query.start(), exit);
        return query.grid().cell(next).cost + fieldFor(query).costs()[next] / Cost.STEP;
    }

    private Field fieldFor(Query query) {
        Key key = new Key(query.goal(), query.grid());
        for (Field field : fields) {
            if (field.key().equals(key)) {
                return field;
            }
        }
        long[] costs = GridSearch.trueCosts(query, searcher);
        fields.addFirst(new Field(
                key, costs, (int) LongStream.of(costs).filter(cost -> cost >= 0).count()));
        if (fields.size() > MOST_KEPT) {
            fields.removeLast();
        }
        return fields.getFirst();
    }
}
