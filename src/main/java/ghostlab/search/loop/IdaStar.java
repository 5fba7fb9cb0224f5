package ghostlab.search.loop;

import ghostlab.search.GoalTest;
import ghostlab.search.Heuristic;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.search.trace.SearchTree;
import java.util.BitSet;

/**
 * Korf's IDA*: depth-first searches that cut off every node whose f is over a bound. Each round raises the bound to the least
 * f that was cut off. It needs only the path in hand; the tree keeps the rest so that it can be shown.
 */
final class IdaStar {
    private static final long INFINITY = Long.MAX_VALUE;

    private final Problem problem;
    private final Heuristic heuristic;
    private final GoalTest goalTest;
    private final SearchTree tree;

    private final BitSet onPath = new BitSet();
    private long bound;
    private long nextBound;
    private int mostHeld = 1;

    IdaStar(Problem problem, Heuristic heuristic, GoalTest goalTest, SearchTree tree) {
        this.problem = problem;
        this.heuristic = heuristic;
        this.goalTest = goalTest;
        this.tree = tree;
    }

    /** Returns the goal's node, or {@link SearchTree#NONE} once a round has cut nothing off. */
    int search() {
        for (bound = heuristic.from(problem.start()); bound != INFINITY; bound = nextBound) {
            nextBound = INFINITY;
            tree.beginRound(bound);
            int goal = searchBelow(tree.root(problem.start()), 1);
            if (goal != SearchTree.NONE) {
                return goal;
            }
        }
        return SearchTree.NONE;
    }

    private int searchBelow(int node, int depth) {
        int state = tree.state(node);
        if (problem.isGoal(state)) {
            return node;
        }
        onPath.set(state);
        int firstChild = tree.size();
        expand(node);
        mostHeld = Math.max(mostHeld, depth + tree.openCount());
        // The last child comes first, as it does from DFS's stack.
        for (int child = tree.size() - 1; child >= firstChild; child--) {
            int goal = searchBelow(child, depth + 1);
            if (goal != SearchTree.NONE) {
                return goal;
            }
        }
        onPath.clear(state);
        return SearchTree.NONE;
    }

    /** Gives a node a child for each successor that is not on its path, and whose f is within the bound. */
    private void expand(int node) {
        tree.close(node);
        for (Move move : problem.moves(tree.state(node))) {
            int next = move.from(tree.state(node));
            if (onPath.get(next)) {
                continue;
            }
            long g = tree.g(node) + move.cost();
            long f = g + heuristic.from(next);
            if (f > bound) {
                nextBound = Math.min(nextBound, f);
                continue;
            }
            tree.child(node, next, g);
            if (goalTest == GoalTest.EARLY && problem.isGoal(next)) {
                return;
            }
        }
    }

    /** The most nodes that were on the path and waiting beside it together. */
    int mostHeld() {
        return mostHeld;
    }
}
