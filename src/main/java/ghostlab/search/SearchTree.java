package ghostlab.search;

import ghostlab.maze.Grid;
import java.util.Arrays;

/**
 * Everything a search remembers. Each push makes a node, numbered from 0, so the tree is also the search's trace. The
 * arrays are reused from one search to the next, and nothing is allocated per node.
 */
final class SearchTree {
    /** No node: the parent of a root, or the result of a search that found no path. */
    static final int NONE = -1;

    /** The result of a search that was stopped at its limit. */
    static final int GAVE_UP = -2;

    // Per node.
    int[] tile = new int[256];
    int[] parent = new int[256];

    // Per node, for the searches that need them.
    long[] g = new long[256];
    long[] h = new long[256];

    /** Per node, a bit for each way on from its tile, which leaves out the way back. */
    byte[] waysOn = new byte[256];

    /** The nodes that were expanded, in order. BFS leaves it empty, since its order is that of the pushes. */
    int[] expansions = new int[256];

    /** A search stops once it has more nodes than this. */
    int maxNodes = Integer.MAX_VALUE;

    int size;
    int expanded;
    int maxOpen;
    long comparisons;

    /** Per tile, {@link #base} plus its newest node. Raising the base forgets them all without a sweep. */
    private int[] newest = new int[0];

    private int base = 1;

    void clear(int tiles) {
        base += size;
        if (newest.length < tiles || base > Integer.MAX_VALUE / 2) {
            newest = new int[tiles];
            base = 1;
        }
        finish(0, 0, 1);
        comparisons = 0;
    }

    /** Takes the counts from a search that kept its own. */
    void finish(int pushes, int expansionCount, int mostOpen) {
        size = pushes;
        expanded = expansionCount;
        maxOpen = mostOpen;
    }

    /** A tile's newest node, or a negative number if the search has not reached it. */
    int nodeAt(int place) {
        return newest[place] - base;
    }

    /** Whether the tile has been pushed again since this node, which is then skipped. */
    boolean isStale(int node) {
        return nodeAt(tile[node]) != node;
    }

    int add(int place, int from, long cost) {
        makeRoomForCosts(size + 1);
        tile[size] = place;
        parent[size] = from;
        g[size] = cost;
        newest[place] = base + size;
        return size++;
    }

    void expand(int node) {
        expansions[expanded++] = node;
    }

    void noteOpen(int tiles) {
        maxOpen = Math.max(maxOpen, tiles);
    }

    void makeRoom(int nodes) {
        if (tile.length < nodes) {
            tile = Arrays.copyOf(tile, nodes);
            parent = Arrays.copyOf(parent, nodes);
        }
    }

    void makeRoomForCosts(int nodes) {
        if (g.length < nodes) {
            grow(nodes + nodes / 2);
        }
    }

    private void grow(int nodes) {
        makeRoom(nodes);
        g = Arrays.copyOf(g, nodes);
        h = Arrays.copyOf(h, nodes);
        waysOn = Arrays.copyOf(waysOn, nodes);
        expansions = Arrays.copyOf(expansions, nodes);
    }

    /** The cost of the move from a node's parent to the node. */
    long costOfMoveTo(Grid grid, int node) {
        int from = tile[parent[node]];
        int to = tile[node];
        return Cost.ofMove(grid, grid.x(from) != grid.x(to) && grid.y(from) != grid.y(to), to);
    }

    /** The result of a search that ended at this node, or without one. */
    Outcome outcome(Query query, Strategy strategy, int goalNode) {
        boolean evenCosts = query.hasEvenCosts();
        long cost = goalNode < 0 ? -1 : 0;
        int steps = 0;
        int firstStep = -1;
        for (int node = goalNode; node >= 0 && parent[node] != NONE; node = parent[node]) {
            cost += evenCosts ? Cost.STEP : costOfMoveTo(query.grid(), node);
            firstStep = tile[node];
            steps++;
        }
        int counted = expanded + (goalNode >= 0 && strategy.convention() == Convention.CS50 ? 1 : 0);
        long compared = strategy.variant().countsComparisons() ? comparisons : 0;
        return new Outcome(cost, steps, firstStep, counted, size, maxOpen, compared, goalNode == GAVE_UP);
    }
}
