package ghostlab.search;

import java.util.stream.Stream;

/** A search's estimate of every state, weight included, held against the moves that its problem really allows. */
public record HeuristicCheck(Problem problem, Heuristic heuristic, Strategy strategy) {
    public HeuristicCheck(Search search) {
        this(search.problem(), search.heuristic(), search.strategy());
    }

    public long at(int state) {
        return strategy.priority(0, heuristic.from(state));
    }

    /** By how much the estimate exceeds a state's true cost, or 0 if it does not. */
    public long excess(int state, long trueCost) {
        return trueCost >= 0 && at(state) - trueCost > problem.rounding() ? at(state) - trueCost : 0;
    }

    /** The successors toward which the estimate drops by more than the move costs. */
    public int[] inconsistentFrom(int state) {
        return Stream.of(problem.moves(state))
                .filter(move -> dropsTooFast(state, move.from(state), move.cost()))
                .mapToInt(move -> move.from(state))
                .toArray();
    }

    public boolean dropsTooFast(int from, int to, long cost) {
        return at(from) - at(to) - cost > problem.rounding();
    }
}
