package ghostlab.search.frontier;

import ghostlab.search.Problem;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.search.trace.SearchTree;

/** One frontier of each kind, to be reused from search to search. */
public final class Frontiers {
    private final NodeQueue queue = new NodeQueue();
    private final NodeStack stack = new NodeStack();
    private final PriorityList heap;
    private final PriorityList unsortedList;
    private final PriorityList twoBuckets;
    private final PriorityList bucketRing;

    public Frontiers(SearchTree tree) {
        heap = new NodeHeap(tree);
        unsortedList = new UnsortedList(tree);
        twoBuckets = new TwoBuckets(tree);
        bucketRing = new BucketRing(tree);
    }

    /** An empty frontier of the kind that a search's algorithm calls for. */
    public Frontier emptyFor(Search search) {
        return switch (search.strategy().algorithm().frontier) {
            case QUEUE -> queue.cleared();
            case STACK -> stack.cleared();
            case PRIORITY_LIST -> priorityListFor(search).cleared(search.strategy());
        };
    }

    /** The one that was asked for, or else the quickest that fits. */
    private PriorityList priorityListFor(Search search) {
        Strategy strategy = search.strategy();
        Problem.Costs costs = search.problem().costs();
        if (strategy.variant() == Variant.UNSORTED_LIST) {
            return unsortedList;
        }
        boolean sortsByF = strategy.algorithm().usesG && strategy.weight() == Strategy.PLAIN_WEIGHT;
        if (strategy.variant() != Variant.STANDARD || !sortsByF || costs == Problem.Costs.ANY) {
            return heap;
        }
        boolean wholeH = !strategy.algorithm().usesH || search.heuristic().isWholeAndConsistent();
        return costs != Problem.Costs.SMALL && wholeH && strategy.ties() != Ties.ALPHABETICAL ? twoBuckets : bucketRing;
    }
}
