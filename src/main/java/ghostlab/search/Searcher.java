package ghostlab.search;

import ghostlab.maze.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Runs searches one after another, reusing its memory. Each thread needs its own. */
public final class Searcher {
    private final SearchTree tree = new SearchTree();
    private final NodeBuckets buckets = new NodeBuckets();
    private final NodeHeap heap = new NodeHeap(tree);
    private final BestFirst bestFirst = new BestFirst(tree);
    private final BreadthFirst breadthFirst = new BreadthFirst(tree);
    private int goalNode = SearchTree.NONE;

    public Outcome search(Query query, Strategy strategy) {
        return search(query, strategy, Integer.MAX_VALUE);
    }

    public Outcome search(Query query, Strategy strategy, int maxNodes) {
        tree.maxNodes = maxNodes;
        tree.clear(query.grid().size());
        goalNode = run(query, strategy);
        return tree.outcome(query, strategy, goalNode);
    }

    public Outcome search(Query query, Algorithm algorithm) {
        return search(query, Strategy.of(algorithm, query));
    }

    /** The same search, with its record copied out to be kept and stepped through. */
    public Trace trace(Query query, Strategy strategy) {
        return trace(query, strategy, NodeLimit.SHOWN);
    }

    public Trace trace(Query query, Strategy strategy, int maxNodes) {
        search(query, strategy, maxNodes);
        boolean inOrderOfPushes = strategy.algorithm() == Algorithm.BFS && strategy.variant() == Variant.STANDARD;
        int[] expansions = inOrderOfPushes
                ? IntStream.range(0, tree.expanded).toArray()
                : Arrays.copyOf(tree.expansions, tree.expanded);
        return new Trace(query, strategy, tree, expansions, goalNode);
    }

    public Trace trace(Query query, Algorithm algorithm) {
        return trace(query, Strategy.of(algorithm, query));
    }

    /** The tiles of the path that the last search found, from the start to the goal. */
    public int[] lastPath() {
        int[] backwards = IntStream.iterate(goalNode, node -> node >= 0, node -> tree.parent[node])
                .toArray();
        return IntStream.range(0, backwards.length)
                .map(at -> tree.tile[backwards[backwards.length - 1 - at]])
                .toArray();
    }

    /** The least cost from each tile to the query's goal, or -1 where there is no way. */
    public long[] trueCosts(Query query) {
        Grid grid = query.grid();
        long[] costs = new long[grid.size()];
        Arrays.fill(costs, -1);
        // Dijkstra's algorithm run outward from the goal, paying for the tile that each move would have entered.
        tree.clear(grid.size());
        tree.maxNodes = Integer.MAX_VALUE;
        Query outward = query.between(query.goal(), SearchTree.NONE);
        Strategy dijkstra = Strategy.of(Algorithm.DIJKSTRA, outward);
        bestFirst.search(outward, dijkstra, openListFor(outward, dijkstra), true);
        for (int at = 0; at < tree.expanded; at++) {
            costs[tree.tile[tree.expansions[at]]] = tree.g[tree.expansions[at]];
        }
        return costs;
    }

    private OpenList openListFor(Query query, Strategy strategy) {
        if (NodeBuckets.fit(query, strategy)) {
            return buckets.cleared(strategy.ties());
        }
        return strategy.variant() == Variant.UNSORTED_LIST ? new UnsortedList(tree, strategy) : heap.cleared(strategy);
    }

    private int run(Query query, Strategy strategy) {
        if (strategy.variant() == Variant.NO_CLOSED_SET) {
            return Forgetful.search(query, strategy, tree);
        }
        if (strategy.algorithm().isBestFirst()) {
            return bestFirst.search(query, strategy, openListFor(query, strategy), false);
        }
        return switch (strategy.algorithm()) {
            case BFS -> breadthFirst.search(query, strategy.convention());
            case DFS -> DepthFirst.search(query, strategy.convention(), tree);
            default -> IterativeDeepening.search(query, strategy.convention(), tree);
        };
    }
}
