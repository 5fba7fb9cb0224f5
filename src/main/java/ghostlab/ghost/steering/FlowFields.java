package ghostlab.ghost.steering;

import ghostlab.maze.Grid;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.LongStream;

/** The flow fields that were made last. They can be made again, so no snapshot keeps them. */
final class FlowFields {
    /** One for each ghost, and as many that they have just left. */
    private static final int MOST_KEPT = 8;

    record Key(int goal, Grid grid) {}

    /** Each tile's cost to the goal, and how many were expanded to find them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Field(Key key, long[] costs, int expanded) {}

    private final Deque<Field> fields = new ArrayDeque<>();

    Field to(Query query, Searcher searcher) {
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
