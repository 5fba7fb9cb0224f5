package ghostlab.search;

/**
 * How to search: an algorithm and its settings.
 *
 * @param weight what h is multiplied by, in hundredths; 100 for all but weighted A*
 * @param countsGoal whether taking the goal counts as an expansion, as it does in some courses
 */
public record Strategy(
        Algorithm algorithm,
        Ties ties,
        int weight,
        Variant variant,
        GoalTest goalTest,
        Repeats repeats,
        boolean countsGoal) {
    public static final int PLAIN_WEIGHT = 100;

    /** An algorithm as the textbook has it. */
    public static Strategy of(Algorithm algorithm) {
        return new Strategy(
                algorithm,
                algorithm.usesH ? Ties.LOW_H : Ties.OLDEST,
                PLAIN_WEIGHT,
                Variant.STANDARD,
                GoalTest.LATE,
                algorithm.usualRepeats(),
                false);
    }

    public Strategy with(GoalTest test, Repeats rule) {
        return new Strategy(algorithm, ties, weight, variant, test, rule, countsGoal);
    }

    /** The value that a priority list sorts by: g for Dijkstra, h for greedy search, and their sum for A*. */
    public long priority(long g, long h) {
        return (algorithm.usesG ? g : 0) + (weight == PLAIN_WEIGHT ? h : weighted(h));
    }

    /** In two parts, since the largest h times the largest weight would overflow. */
    private long weighted(long h) {
        return h / PLAIN_WEIGHT * weight + h % PLAIN_WEIGHT * weight / PLAIN_WEIGHT;
    }

    /** Whether the path found is sure to be a cheapest one, if h never overestimates. */
    public boolean isOptimalFor(Problem problem) {
        return switch (algorithm) {
            case BFS, ITERATIVE_DEEPENING -> problem.costs() == Problem.Costs.EQUAL;
            case DFS, GREEDY, NEAREST_FIRST -> false;
            case DIJKSTRA, ASTAR, WEIGHTED_ASTAR, IDA_STAR, BIDIRECTIONAL, JUMP_POINT, JUNCTIONS, FLOW_FIELD ->
                weight <= PLAIN_WEIGHT && goalTest == GoalTest.LATE;
        };
    }
}
