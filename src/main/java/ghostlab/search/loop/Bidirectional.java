package ghostlab.search.loop;

import ghostlab.search.BothWays;
import ghostlab.search.Ties;
import ghostlab.search.trace.Meeting;
import ghostlab.search.trace.SearchTree;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Dijkstra's algorithm from the start and from the goal, each with a frontier of its own. */
final class Bidirectional {
    private final BothWays problem;
    private final SearchTree tree;
    private final Ties ties;
    private @Nullable Meeting best;

    Bidirectional(BothWays problem, SearchTree tree, Ties ties) {
        this.problem = problem;
        this.tree = tree;
        this.ties = ties;
    }

    /**
     * Returns the cheapest meeting of the two sides, or null. The first meeting need not be it. But any path that has not been
     * found has an open node of each side on it, so it costs at least the two lowest g together.
     */
    @Nullable
    Meeting search(SearchLoop fromStart, SearchLoop fromGoal) {
        int forward = tree.root(problem.start());
        for (int goal : problem.backwardStarts()) {
            int root = tree.root(goal);
            fromGoal.frontier().add(root);
            lookForTwin(root);
        }
        int backward = takeLowest(fromGoal);
        while (forward != SearchTree.NONE
                && backward != SearchTree.NONE
                && tree.g(forward) + tree.g(backward) < bestCost()) {
            if (isLower(forward, backward)) {
                forward = advance(fromStart, forward);
            } else {
                backward = advance(fromGoal, backward);
            }
        }
        return best;
    }

    private long bestCost() {
        return best == null ? Long.MAX_VALUE : best.cost();
    }

    private boolean isLower(int one, int other) {
        return tree.g(one) == tree.g(other) ? ties.prefers(one, other, tree) : tree.g(one) < tree.g(other);
    }

    /** Expands one side's lowest node, and returns its next. */
    private int advance(SearchLoop side, int node) {
        int firstChild = tree.size();
        side.expand(node);
        for (int child = firstChild; child < tree.size(); child++) {
            lookForTwin(child);
        }
        return takeLowest(side);
    }

    private int takeLowest(SearchLoop side) {
        while (!side.frontier().isEmpty()) {
            int next = side.frontier().take();
            if (!tree.isSuperseded(next)) {
                return next;
            }
        }
        return SearchTree.NONE;
    }

    private void lookForTwin(int node) {
        int twin = tree.nodeOf(problem.twinOf(tree.state(node)));
        if (twin >= 0 && tree.g(node) + tree.g(twin) < bestCost()) {
            boolean backward = problem.isBackward(tree.state(node));
            best = new Meeting(backward ? twin : node, backward ? node : twin, tree.g(node) + tree.g(twin));
            tree.note(best);
        }
    }

    /** From the start to the meeting, and on to the goal. */
    int[] pathThrough(Meeting meeting) {
        IntStream onward = IntStream.iterate(
                        tree.parent(meeting.backward()), node -> node != SearchTree.NONE, tree::parent)
                .map(tree::state);
        return IntStream.concat(IntStream.of(tree.pathTo(meeting.forward())), onward)
                .map(problem::place)
                .toArray();
    }
}
