package ghostlab.search;

/** Something to search. A state is a number from 0; a problem with richer states numbers them as it meets them. */
public interface Problem {
    /** What is known of the moves' costs. The more it is, the quicker the frontier that can be used. */
    enum Costs {
        /** Every move costs 1. */
        EQUAL,
        /** Whole numbers from 1 to about 10. */
        SMALL_WHOLE,
        SMALL,
        ANY
    }

    int start();

    boolean isGoal(int state);

    /** The moves out of a state, in the order in which their successors are to be pushed. Callers only read them. */
    Move[] moves(int state);

    /** How many states there are, or are so far. */
    int size();

    String name(int state);

    /** What is being looked for, to follow "The goal is". */
    String goalName();

    default Costs costs() {
        return Costs.ANY;
    }
}
