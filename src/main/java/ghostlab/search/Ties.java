package ghostlab.search;

/** Which of two equally promising nodes leaves a priority list first. */
public enum Ties {
    /** The one with the lower h; if that ties too, the newer. */
    LOW_H,
    OLDEST,
    NEWEST;

    /** Whether node a goes before node b. Nodes are numbered in the order they were pushed. */
    public boolean prefers(int a, long hOfA, int b, long hOfB) {
        if (this == LOW_H && hOfA != hOfB) {
            return hOfA < hOfB;
        }
        return this == OLDEST ? a < b : a > b;
    }
}
