package ghostlab.student;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a search or a heuristic is asked about. */
public final class Problem extends Board {
    private List<State> ends = List.of();
    private boolean hasAskedForH;

    Problem(Channel channel) {
        super(channel);
    }

    void pose(List<String> states) {
        ends = states.stream().map(State::new).toList();
    }

    public State start() {
        return ends.get(0);
    }

    /** The first goal. A tour has none: see {@link State#goalsLeft}. */
    public @Nullable State goal() {
        return ends.size() > 1 ? ends.get(1) : null;
    }

    public List<State> goals() {
        return ends.subList(1, ends.size());
    }

    public boolean isGoal(State state) {
        return state.isGoal;
    }

    /** GhostLab's own estimate. */
    public double heuristic(State state) {
        // The first is always asked for, so that GhostLab knows whose h is in use.
        if (hasAskedForH && !Double.isNaN(state.h)) {
            return state.h;
        }
        hasAskedForH = true;
        channel.send(List.of("estimate", state.number));
        return Double.parseDouble(channel.receive().get(0));
    }

    /** Each call is an expansion. */
    public List<Successor> successors(State state) {
        channel.send(List.of("successors", state.number));
        List<String> fields = channel.receive();
        return IntStream.range(0, fields.size() / 2)
                .mapToObj(at ->
                        new Successor(new State(fields.get(2 * at + 1)), Double.parseDouble(fields.get(2 * at + 2))))
                .toList();
    }
}
