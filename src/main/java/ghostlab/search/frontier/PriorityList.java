package ghostlab.search.frontier;

import ghostlab.search.Algorithm;
import ghostlab.search.Strategy;
import ghostlab.search.trace.SearchTree;

/** Lowest priority first, then by the tie rule. It makes the search best-first. Every kind gives the same order. */
abstract class PriorityList extends Frontier {
    final SearchTree tree;
    Strategy strategy = Strategy.of(Algorithm.ASTAR);

    PriorityList(SearchTree tree) {
        this.tree = tree;
    }

    /** Empties it for another search. */
    abstract PriorityList cleared(Strategy next);

    final long priority(int node) {
        return strategy.priority(tree.g(node), tree.h(node));
    }

    final boolean leavesFirst(int a, long priorityOfA, int b, long priorityOfB) {
        return priorityOfA == priorityOfB ? strategy.ties().prefers(a, b, tree) : priorityOfA < priorityOfB;
    }
}
