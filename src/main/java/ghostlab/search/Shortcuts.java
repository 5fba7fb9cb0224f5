package ghostlab.search;

import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/** A problem whose moves pass over states without stopping at them. */
public interface Shortcuts extends Problem {
    /** Gives the states that a move of this cost passes, and then its last. */
    void fillIn(int from, int to, long cost, IntConsumer states);

    /** Is told, before a search, how to find the state from which the one in hand was reached: -1 for the start. */
    default void follow(IntUnaryOperator cameFrom) {}

    /** The states that have been looked at to find successors. */
    default long scanned() {
        return 0;
    }
}
