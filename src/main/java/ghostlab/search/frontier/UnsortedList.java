package ghostlab.search.frontier;

import ghostlab.search.LimitReached;
import ghostlab.search.Strategy;
import ghostlab.search.trace.SearchTree;
import java.util.Arrays;

/** The slow open list of many a first attempt: each take looks at every entry. It is stopped at a limit. */
final class UnsortedList extends PriorityList {
    private static final int MAX_COMPARISONS = 50_000_000;

    private int[] nodes = new int[64];
    private int size;
    private long comparisons;

    UnsortedList(SearchTree tree) {
        super(tree);
    }

    @Override
    UnsortedList cleared(Strategy next) {
        strategy = next;
        size = 0;
        comparisons = 0;
        return this;
    }

    @Override
    public void add(int node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        nodes[size++] = node;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public int take() {
        if (comparisons > MAX_COMPARISONS) {
            throw new LimitReached();
        }
        int best = 0;
        for (int at = 1; at < size; at++) {
            comparisons++;
            if (leavesFirst(nodes[at], priority(nodes[at]), nodes[best], priority(nodes[best]))) {
                best = at;
            }
        }
        int first = nodes[best];
        nodes[best] = nodes[--size];
        return first;
    }

    @Override
    public long comparisons() {
        return comparisons;
    }
}
