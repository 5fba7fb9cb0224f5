package ghostlab.search.frontier;

import java.util.stream.IntStream;

/** First in, first out. It makes the search breadth-first. */
public final class NodeQueue extends Frontier {
    /** A ring, whose length is a power of two. */
    private int[] nodes = new int[64];

    private int front;
    private int back;

    NodeQueue cleared() {
        front = 0;
        back = 0;
        return this;
    }

    @Override
    public void add(int node) {
        if (back - front == nodes.length) {
            // With the ring written out twice, every node is still where its count points.
            nodes = IntStream.concat(IntStream.of(nodes), IntStream.of(nodes)).toArray();
        }
        nodes[back++ & (nodes.length - 1)] = node;
    }

    @Override
    public boolean isEmpty() {
        return front == back;
    }

    @Override
    public int take() {
        return nodes[front++ & (nodes.length - 1)];
    }
}
