package ghostlab.search.loop;

import ghostlab.search.AlphabeticalMoves;
import ghostlab.search.LimitReached;
import ghostlab.search.ManyGoals;
import ghostlab.search.NodeLimit;
import ghostlab.search.Problem;
import ghostlab.search.Repeats;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.frontier.Frontier;
import ghostlab.search.frontier.Frontiers;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchTree;
import ghostlab.search.trace.Trace;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Sets up the loop for one search after another, reusing its memory. Each thread needs its own. */
public final class Searcher {
    /** With no closed set a search walks back and forth, and iterative deepening repeats itself, so both are capped. */
    public static final int MAX_TREE_SEARCH_EXPANSIONS = 10_000;

    private static final int MAX_DEEPENING_EXPANSIONS = 1_000_000;

    private final SearchTree tree = new SearchTree();
    private final Frontiers frontiers = new Frontiers(tree);

    private int goal = SearchTree.NONE;

    public Outcome run(Search search) {
        return run(search, NodeLimit.COUNTED);
    }

    public Outcome run(Search search, int maxNodes) {
        Strategy strategy = search.strategy();
        tree.clear(search, Math.min(maxNodes, search.nodeCap()), maxExpansions(strategy.repeats()));
        Frontier frontier = frontiers.emptyFor(search);
        boolean gaveUp = false;
        try {
            goal = search(search, frontier);
        } catch (LimitReached stopped) {
            goal = SearchTree.NONE;
            gaveUp = true;
        }
        return tree.outcome(
                strategy, goal, strategy.variant().countsComparisons() ? frontier.comparisons() : 0, gaveUp);
    }

    private int search(Search search, Frontier frontier) {
        Strategy strategy = search.strategy();
        Problem problem = search.problem();
        RepeatRule repeats = new RepeatRule(tree, strategy.repeats());
        return switch (strategy.algorithm()) {
            case ITERATIVE_DEEPENING -> {
                IterativeDeepening rounds = new IterativeDeepening(tree);
                yield rounds.search(loop(problem, frontier, rounds, strategy));
            }
            case NEAREST_FIRST -> {
                NearestFirst legs = new NearestFirst((ManyGoals) problem);
                yield legs.search(tree, () -> loop(legs, frontiers.emptyFor(search), repeats, strategy));
            }
            default -> loop(problem, frontier, repeats, strategy).search();
        };
    }

    private SearchLoop loop(Problem problem, Frontier frontier, RepeatRule repeats, Strategy strategy) {
        return new SearchLoop(
                AlphabeticalMoves.ifWanted(problem, strategy), frontier, repeats, strategy.goalTest(), tree);
    }

    private static int maxExpansions(Repeats repeats) {
        return switch (repeats) {
            case NEVER_REMEMBERED -> MAX_TREE_SEARCH_EXPANSIONS;
            case SHALLOWER_JOINS -> MAX_DEEPENING_EXPANSIONS;
            default -> Integer.MAX_VALUE;
        };
    }

    /** The same search, with its record copied out to be kept and stepped through. */
    public Trace trace(Search search) {
        return trace(search, NodeLimit.SHOWN);
    }

    public Trace trace(Search search, int maxNodes) {
        Outcome outcome = run(search, maxNodes);
        return new Trace(search, tree, goal, outcome);
    }

    /** The states of the path that the last search found, from the start to the goal. */
    public int[] lastPath() {
        return tree.pathTo(goal);
    }

    /** For each state, the cost of the route by which a search closes it, or -1 if it never does. */
    public long[] costs(Search search) {
        run(search);
        long[] costs = new long[search.problem().size()];
        Arrays.fill(costs, -1);
        IntStream.range(0, tree.size()).filter(tree::isClosed).forEach(node -> costs[tree.state(node)] = tree.g(node));
        return costs;
    }
}
