package ghostlab.search.loop;

import ghostlab.search.ForwardingProblem;
import ghostlab.search.ManyGoals;
import ghostlab.search.trace.SearchTree;
import java.util.function.Supplier;

/** Searches for whichever goal is nearest, goes there, and starts again. It is quick, but its tour is seldom the shortest. */
final class NearestFirst extends ForwardingProblem {
    private final ManyGoals tour;
    private int goalsLeft;

    NearestFirst(ManyGoals tour) {
        super(tour);
        this.tour = tour;
    }

    @Override
    public boolean isGoal(int state) {
        return tour.goalsLeft(state) < goalsLeft;
    }

    /** {@code loops} gives a loop on this problem, with an empty frontier. */
    int search(SearchTree tree, Supplier<SearchLoop> loops) {
        int node = tree.root(start());
        while (node != SearchTree.NONE && !tour.isGoal(tree.state(node))) {
            goalsLeft = tour.goalsLeft(tree.state(node));
            node = loops.get().searchFrom(node);
            if (node != SearchTree.NONE && !tour.isGoal(tree.state(node))) {
                tree.beginRound(tour.goalsLeft(tree.state(node)));
                node = tree.copy(node);
            }
        }
        return node;
    }
}
