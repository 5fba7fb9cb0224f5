package ghostlab.search.loop;

import ghostlab.search.GoalTest;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.search.frontier.Frontier;
import ghostlab.search.trace.SearchTree;

/**
 * The search. With a queue for its frontier it is BFS, with a stack DFS, and with a priority list it is Dijkstra's
 * algorithm, greedy search or A*. The pseudo-code on screen is these lines in words.
 */
public record SearchLoop(Problem problem, Frontier frontier, RepeatRule repeats, GoalTest goalTest, SearchTree tree) {
    /** Returns the goal's node, whose parents lead back to the start, or {@link SearchTree#NONE}. */
    public int search() {
        return searchFrom(tree.root(problem.start()));
    }

    int searchFrom(int start) {
        frontier.add(start);
        while (!frontier.isEmpty()) {
            int node = frontier.take();
            if (tree.isSuperseded(node)) {
                continue;
            }
            int goal = problem.isGoal(tree.state(node)) ? node : expand(node);
            if (goal != SearchTree.NONE) {
                return goal;
            }
        }
        return SearchTree.NONE;
    }

    /** Closes a node and pushes its successors. With an early goal test, returns the goal's node if it is one of them. */
    public int expand(int node) {
        tree.close(node);
        int state = tree.state(node);
        long gSoFar = tree.g(node);
        for (Move move : problem.moves(state)) {
            int next = move.from(state);
            long g = gSoFar + move.cost();
            if (repeats.admits(node, next, g)) {
                int child = tree.child(node, next, g);
                frontier.add(child);
                if (goalTest == GoalTest.EARLY && problem.isGoal(next)) {
                    return child;
                }
            }
        }
        return SearchTree.NONE;
    }
}
