package ghostlab.search;

import java.util.Arrays;

/** The states that are one move away, and what each move costs. One is reused for a whole search. */
public final class Successors {
    private int[] states = new int[8];
    private long[] costs = new long[8];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int state, long cost) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
        }
        states[size] = state;
        costs[size++] = cost;
    }

    public int size() {
        return size;
    }

    public int state(int index) {
        return states[index];
    }

    public long cost(int index) {
        return costs[index];
    }
}
