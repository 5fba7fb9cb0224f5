package ghostlab.search;

import java.util.BitSet;

/** Depth-first search. A tile that is already on the stack is pushed again, so the newest route to it wins. */
final class DepthFirst {
    private DepthFirst() {}

    /** Returns the goal's node, or {@link SearchTree#NONE}. */
    static int search(Query query, Convention convention, SearchTree tree) {
        NodeStack stack = new NodeStack();
        stack.push(tree.add(query.start(), SearchTree.NONE, 0));
        BitSet closed = new BitSet();
        int reached = 1;
        while (stack.size > 0) {
            int node = stack.pop();
            int tile = tree.tile[node];
            if (tree.isStale(node)) {
                continue;
            }
            if (tile == query.goal()) {
                return node;
            }
            if (tree.size > tree.maxNodes) {
                return SearchTree.GAVE_UP;
            }
            tree.expand(node);
            closed.set(node);
            for (int ways = convention.inOrder(query.waysFrom(tile)); ways != 0; ways = Convention.rest(ways)) {
                int neighbour = query.grid().step(tile, Convention.first(ways));
                int known = tree.nodeAt(neighbour);
                if (known < 0 || (!closed.get(known) && convention != Convention.CS50)) {
                    stack.push(tree.add(neighbour, node, 0));
                    reached += known < 0 ? 1 : 0;
                }
            }
            tree.noteOpen(reached - tree.expanded);
        }
        return SearchTree.NONE;
    }
}
