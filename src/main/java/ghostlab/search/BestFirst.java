package ghostlab.search;

import ghostlab.maze.Grid;

/**
 * A*, Dijkstra's algorithm and greedy search: one loop, which differ only in the order of the frontier. The loop keeps
 * its arrays and counts in local variables, which is half as fast again as going through the tree for each.
 */
final class BestFirst {
    /** More than any route can cost. */
    private static final long UNSEEN = 1L << 51;

    /** No route is cheaper than this, so a closed tile is never pushed again. */
    private static final long CLOSED = -1;

    private static final int MOST_NEIGHBOURS = 8;
    private static final int OUT_OF_ROOM = -3;

    private final SearchTree tree;
    private int openTiles;

    /** Per tile, {@link #base} plus the cost of the cheapest route so far. Lowering the base makes every tile unseen. */
    private long[] cheapest = new long[0];

    private long base;

    BestFirst(SearchTree tree) {
        this.tree = tree;
    }

    /**
     * Returns the goal's node, {@link SearchTree#NONE} or {@link SearchTree#GAVE_UP}.
     *
     * @param backwards whether g is the cost of walking to the start, not from it
     */
    int search(Query query, Strategy strategy, OpenList frontier, boolean backwards) {
        if (cheapest.length < query.grid().size() || base < Long.MIN_VALUE / 2) {
            cheapest = new long[query.grid().size()];
            base = 0;
        }
        base -= 2 * UNSEEN;
        Estimator estimator = strategy.heuristic().toward(query.grid(), query.goal());
        frontier.add(tree.add(query.start(), SearchTree.NONE, 0), 0, estimator.from(query.start()));
        tree.waysOn[0] = (byte) query.waysFrom(query.start());
        cheapest[query.start()] = base;
        openTiles = 1;
        int last;
        do {
            tree.makeRoomForCosts(tree.size + MOST_NEIGHBOURS);
            last = expand(query, strategy.convention(), estimator, frontier, backwards);
        } while (last == OUT_OF_ROOM && tree.size <= tree.maxNodes);
        return last == OUT_OF_ROOM ? SearchTree.GAVE_UP : last;
    }

    /** Expands tiles until the search ends or the tree's arrays are full. */
    @SuppressWarnings("checkstyle:MethodLength") // One loop, to be read beside the pseudo-code.
    private int expand(Query query, Convention convention, Estimator estimator, OpenList frontier, boolean backwards) {
        Grid grid = query.grid();

        int goal = query.goal();
        int moves = query.moves().ways;
        boolean evenCosts = query.hasEvenCosts();
        long[] best = cheapest;
        long zero = base;
        long[] costs = tree.g;
        int[] tiles = tree.tile;
        int[] parents = tree.parent;
        int[] expansions = tree.expansions;
        byte[] waysOn = tree.waysOn;
        int size = tree.size;
        int expanded = tree.expanded;
        int open = openTiles;
        int mostOpen = tree.maxOpen;
        int lastSize =
                Math.min(tree.maxNodes, size + Math.min(costs.length - size, frontier.makeRoom()) - MOST_NEIGHBOURS);
        long frontF = -1;
        // A node that would leave the frontier as soon as it came is kept in hand instead. Most do.
        int inHand = SearchTree.NONE;
        int node;
        while ((node = size > lastSize ? OUT_OF_ROOM : inHand >= 0 ? inHand : frontier.takeFirst()) >= 0) {
            int tile = tiles[node];
            if (inHand < 0) {
                if (zero + costs[node] != best[tile]) {
                    continue; // A cheaper route to this tile has been found since.
                }
                frontF = frontier.frontF();
            }
            inHand = SearchTree.NONE;
            if (tile == goal) {
                break;
            }
            long costSoFar = best[tile] - zero;
            best[tile] = zero + CLOSED;
            expansions[expanded++] = node;
            int[] strides = grid.stridesFrom(tile);
            for (int ways = convention.inOrder(waysOn[node] & 0xFF); ways != 0; ways = Convention.rest(ways)) {
                int way = Convention.first(ways);
                int neighbour = tile + strides[way];
                long g =
                        costSoFar + (evenCosts ? Cost.STEP : Cost.ofMove(grid, way >= 4, backwards ? tile : neighbour));
                long known = best[neighbour] - zero;
                if (g < known) {
                    open += known >= UNSEEN ? 1 : 0;
                    best[neighbour] = zero + g;
                    tiles[size] = neighbour;
                    parents[size] = node;
                    costs[size] = g;
                    waysOn[size] = (byte) (grid.ways(neighbour) & moves & ~Grid.bitOfOpposite(way));
                    long h = estimator.from(neighbour);
                    if (g + h != frontF) {
                        frontier.add(size++, g, h);
                    } else {
                        putDown(inHand, frontF, frontier);
                        inHand = size++;
                    }
                }
            }
            mostOpen = Math.max(mostOpen, --open);
        }
        putDown(inHand, frontF, frontier);
        openTiles = open;
        tree.finish(size, expanded, mostOpen);
        return node;
    }

    private void putDown(int node, long f, OpenList frontier) {
        if (node >= 0) {
            frontier.add(node, tree.g[node], f - tree.g[node]);
        }
    }
}
