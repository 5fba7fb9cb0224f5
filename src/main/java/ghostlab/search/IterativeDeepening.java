package ghostlab.search;

/**
 * Depth-first searches that go one move deeper each round. Within a round a tile is visited again only by a shorter
 * route, which finds the fewest moves without trying every path through an open room.
 */
public final class IterativeDeepening {
    public static final int MAX_EXPANSIONS = 1_000_000;

    private IterativeDeepening() {}

    /** Returns the goal's node, {@link SearchTree#NONE} or {@link SearchTree#GAVE_UP}. Here g holds the depth. */
    static int search(Query query, Convention convention, SearchTree tree) {
        NodeStack stack = new NodeStack();
        int reachedBefore = 0;
        for (int limit = 0; ; limit++) {
            int root = tree.add(query.start(), SearchTree.NONE, 0);
            stack.push(root);
            int reached = 1;
            while (stack.size > 0) {
                int node = stack.pop();
                if (tree.tile[node] == query.goal()) {
                    return node;
                }
                if (tree.expanded == MAX_EXPANSIONS || tree.size > tree.maxNodes) {
                    return SearchTree.GAVE_UP;
                }
                tree.expand(node);
                long depth = tree.g[node] + 1;
                int ways = depth > limit ? 0 : convention.inOrder(query.waysFrom(tree.tile[node]));
                for (; ways != 0; ways = Convention.rest(ways)) {
                    int neighbour = query.grid().step(tree.tile[node], Convention.first(ways));
                    int known = tree.nodeAt(neighbour);
                    if (known < root || depth < tree.g[known]) {
                        stack.push(tree.add(neighbour, node, depth));
                        reached += known < root ? 1 : 0;
                    }
                }
                tree.noteOpen(stack.size);
            }
            if (reached == reachedBefore) {
                return SearchTree.NONE;
            }
            reachedBefore = reached;
        }
    }
}
