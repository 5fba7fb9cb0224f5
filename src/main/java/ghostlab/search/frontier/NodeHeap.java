package ghostlab.search.frontier;

import ghostlab.search.Strategy;
import ghostlab.search.trace.SearchTree;
import java.util.Arrays;

/** A binary heap: adding and taking each cost O(log n) comparisons. The children of slot i are 2i + 1 and 2i + 2. */
final class NodeHeap extends PriorityList {
    private int[] nodes = new int[64];
    private long[] priorities = new long[64];
    private int size;
    private long comparisons;

    NodeHeap(SearchTree tree) {
        super(tree);
    }

    @Override
    NodeHeap cleared(Strategy next) {
        strategy = next;
        size = 0;
        comparisons = 0;
        return this;
    }

    @Override
    public void add(int node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            priorities = Arrays.copyOf(priorities, 2 * size);
        }
        long priority = priority(node);
        int slot = size++;
        while (slot > 0 && beats(node, priority, (slot - 1) / 2)) {
            move((slot - 1) / 2, slot);
            slot = (slot - 1) / 2;
        }
        nodes[slot] = node;
        priorities[slot] = priority;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public int take() {
        int first = nodes[0];
        int last = --size;
        int slot = 0;
        for (int child = 1; child < size; child = 2 * slot + 1) {
            if (child + 1 < size && beats(nodes[child + 1], priorities[child + 1], child)) {
                child++;
            }
            if (!beats(nodes[child], priorities[child], last)) {
                break;
            }
            move(child, slot);
            slot = child;
        }
        move(last, slot);
        return first;
    }

    private boolean beats(int node, long priority, int slot) {
        comparisons++;
        return leavesFirst(node, priority, nodes[slot], priorities[slot]);
    }

    private void move(int from, int to) {
        nodes[to] = nodes[from];
        priorities[to] = priorities[from];
    }

    @Override
    public long comparisons() {
        return comparisons;
    }
}
