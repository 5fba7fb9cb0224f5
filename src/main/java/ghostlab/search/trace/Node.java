package ghostlab.search.trace;

/**
 * A state as a search reached it. Costs are in {@link Cost} units.
 *
 * @param id its place in the order of pushes
 * @param parentId the node that it was reached from; -1 for the start
 * @param depth moves from the start
 * @param g the cost from the start
 * @param h the estimate to the goal
 * @param priority what a priority list sorts it by, which for A* is f = g + h
 */
public record Node(int id, int parentId, int state, int depth, long g, long h, long priority) {
    public boolean isRoot() {
        return parentId == SearchTree.NONE;
    }
}
