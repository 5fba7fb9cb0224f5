package ghostlab.search;

import java.util.List;

/**
 * A problem and its reverse, side by side. Each state has a twin, half the size higher, for the search that comes back from
 * the goal.
 */
public final class BothWays extends ForwardingProblem {
    private final Problem backwards;
    private final List<Integer> goals;
    private final int half;

    public BothWays(Problem forwards, Problem backwards) {
        this(forwards, backwards, List.of(backwards.start()));
    }

    public BothWays(Problem forwards, Problem backwards, List<Integer> goals) {
        super(forwards);
        this.backwards = backwards;
        this.goals = goals;
        half = forwards.size();
    }

    /** The search that comes back starts from every goal at once. */
    public List<Integer> backwardStarts() {
        return goals.stream().map(this::twinOf).toList();
    }

    public boolean isBackward(int state) {
        return state >= half;
    }

    public int twinOf(int state) {
        return isBackward(state) ? state - half : state + half;
    }

    @Override
    public boolean isGoal(int state) {
        return false;
    }

    @Override
    public Move[] moves(int state) {
        return isBackward(state) ? backwards.moves(state - half) : original.moves(state);
    }

    @Override
    public int size() {
        return 2 * half;
    }

    @Override
    public int place(int state) {
        return isBackward(state) ? state - half : state;
    }

    @Override
    public String name(int state) {
        return original.name(place(state)) + (isBackward(state) ? " G" : " S");
    }

    @Override
    public int compareNames(int a, int b) {
        return original.compareNames(place(a), place(b));
    }
}
