package ghostlab.search;

/** Breadth-first search. Nodes are numbered as they are pushed, so the tree itself is the queue. */
final class BreadthFirst {
    private final SearchTree tree;

    /** Per tile, the stamp of the last search to reach it. Bytes keep a large map in the processor's cache. */
    private byte[] reached = new byte[0];

    private int stamp;

    BreadthFirst(SearchTree tree) {
        this.tree = tree;
    }

    /** Returns the goal's node, or {@link SearchTree#NONE}. */
    int search(Query query, Convention convention) {
        if (reached.length < query.grid().size() || stamp == Byte.MAX_VALUE) {
            reached = new byte[query.grid().size()];
            stamp = 0;
        }
        reached[query.start()] = (byte) ++stamp;
        tree.makeRoom(Math.min(query.grid().size(), tree.maxNodes) + 9);
        tree.add(query.start(), SearchTree.NONE, 0);
        int first = convention.way(0);
        int second = convention.way(1);
        int third = convention.way(2);
        int fourth = convention.way(3);
        int front = 0;
        int back = 1;
        int mostWaiting = 1;
        while (front < back && back <= tree.maxNodes && tree.tile[front] != query.goal()) {
            int tile = tree.tile[front];
            int open = query.waysFrom(tile);
            int[] strides = query.grid().stridesFrom(tile);
            // Written out, not looped over, so that the processor works on all four at once.
            back += offer(back, tile + strides[first], front, open >> first);
            back += offer(back, tile + strides[second], front, open >> second);
            back += offer(back, tile + strides[third], front, open >> third);
            back += offer(back, tile + strides[fourth], front, open >> fourth);
            for (int diagonal = 4; open >> diagonal != 0; diagonal++) {
                back += offer(back, tile + strides[diagonal], front, open >> diagonal);
            }
            front++;
            mostWaiting = Math.max(mostWaiting, back - front);
        }
        tree.finish(back, front, mostWaiting);
        return back > tree.maxNodes ? SearchTree.GAVE_UP : front < back ? front : SearchTree.NONE;
    }

    /**
     * Writes a node, and returns 1 to keep it if its tile is new and the lowest bit of {@code open} is set, or else 0.
     * Which it will be is a coin toss to the processor, and arithmetic in place of an "if" makes BFS much faster.
     */
    private int offer(int node, int tile, int parent, int open) {
        int age = reached[tile] - stamp;
        int kept = (age >>> 31) & open;
        tree.tile[node] = tile;
        tree.parent[node] = parent;
        reached[tile] = (byte) (stamp + (age & (kept - 1)));
        return kept;
    }
}
