package ghostlab.search.frontier;

import java.util.Arrays;

/** Last in, first out. It makes the search depth-first. */
public final class NodeStack extends Frontier {
    private int[] nodes = new int[64];
    private int size;

    NodeStack cleared() {
        size = 0;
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
        return nodes[--size];
    }
}
