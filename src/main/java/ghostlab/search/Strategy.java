package ghostlab.search;

/**
 * How to search: an algorithm and its settings.
 *
 * @param weight what h is multiplied by, in hundredths; 100 for all but weighted A*
 */
public record Strategy(
        Algorithm algorithm, Heuristic heuristic, Ties ties, int weight, Convention convention, Variant variant) {
    public static final int PLAIN_WEIGHT = 100;

    /** An algorithm with the default settings for a query. */
    public static Strategy of(Algorithm algorithm, Query query) {
        return SearchOptions.of(algorithm).strategyFor(query, Convention.GHOSTLAB);
    }

    /** The value that a priority list sorts by: g for Dijkstra, h for greedy search, and their sum for A*. */
    long priority(long g, long h) {
        return (algorithm.usesG ? g : 0) + (weight == PLAIN_WEIGHT ? h : h * weight / PLAIN_WEIGHT);
    }

    /** Whether node a leaves the frontier before node b. Nodes are numbered in the order they were pushed. */
    boolean leavesFirst(int a, int b, long[] g, long[] h) {
        if (!algorithm.isBestFirst()) {
            return algorithm.frontier == Algorithm.FrontierKind.QUEUE ? a < b : a > b;
        }
        long difference = priority(g[a], h[a]) - priority(g[b], h[b]);
        if (difference != 0) {
            return difference < 0;
        }
        return switch (ties) {
            case LOW_H -> h[a] == h[b] ? a > b : h[a] < h[b];
            case OLDEST -> a < b;
            case NEWEST -> a > b;
        };
    }

    /** Whether the path found is sure to be a cheapest one. */
    public boolean isOptimalFor(Query query) {

        return switch (algorithm) {
            case BFS, ITERATIVE_DEEPENING -> query.hasEvenCosts();
            case DFS, GREEDY -> false;
            case DIJKSTRA, ASTAR, WEIGHTED_ASTAR ->
                weight <= PLAIN_WEIGHT && !heuristic.mayOverestimate(query.grid(), query.moves());
        };
    }
}
