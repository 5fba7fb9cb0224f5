package ghostlab.search.loop;

import ghostlab.search.Heuristic;
import ghostlab.search.Repeats;
import ghostlab.search.trace.SearchTree;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * Depth-first searches that cut off every node whose f is over a bound. Each round raises the bound to the least f that was
 * cut. It needs only the path in hand and the stack; the tree keeps the rest so that it can be shown.
 */
final class IdaStar extends RepeatRule {
    private static final long NOTHING_CUT = Long.MAX_VALUE;

    private final Heuristic heuristic;
    private final Deque<Integer> path = new ArrayDeque<>();
    private final BitSet onPath = new BitSet();
    private long bound;
    private long leastCut;
    private int mostHeld = 1;

    IdaStar(SearchTree tree, Heuristic heuristic) {
        super(tree, Repeats.NOT_ON_ITS_PATH);
        this.heuristic = heuristic;
    }

    /** Runs a loop that has this as its rule, until it finds the goal or a round cuts nothing. */
    int search(SearchLoop loop) {
        for (bound = heuristic.from(loop.problem().start()); bound != NOTHING_CUT; bound = leastCut) {
            leastCut = NOTHING_CUT;
            tree.beginRound(bound);
            int goal = loop.search();
            if (goal != SearchTree.NONE) {
                return goal;
            }
        }
        return SearchTree.NONE;
    }

    @Override
    boolean admits(int parent, int state, long g) {
        extendPathTo(parent);
        if (onPath.get(state)) {
            return false;
        }
        long f = g + heuristic.from(state);
        if (f > bound) {
            leastCut = Math.min(leastCut, f);
            return false;
        }
        mostHeld = Math.max(mostHeld, path.size() + tree.openCount() + 1);
        return true;
    }

    /** Backs up to a node's parent, as a recursion would by returning. */
    private void extendPathTo(int node) {
        if (path.isEmpty() || path.element() != node) {
            while (!path.isEmpty() && path.element() != tree.parent(node)) {
                onPath.clear(tree.state(path.pop()));
            }
            path.push(node);
            onPath.set(tree.state(node));
        }
    }

    /** The most nodes that were on the path and the stack together. */
    int mostHeld() {
        return mostHeld;
    }
}
