package ghostlab.search;

/** Which of two equally promising nodes leaves a priority list first. */
public enum Ties {
    /** The one with the lower h; if that ties too, the newer. */
    LOW_H,
    OLDEST,
    NEWEST,
    /** The first by name. It orders the successors of BFS and DFS too. */
    ALPHABETICAL;

    /** What a rule may ask about nodes, which are numbered in the order they were pushed. */
    public interface Nodes {
        long h(int node);

        int compareNames(int a, int b);
    }

    public boolean fits(Algorithm algorithm) {
        return this == ALPHABETICAL || algorithm.isBestFirst();
    }

    /** Whether node a goes before node b. */
    public boolean prefers(int a, int b, Nodes nodes) {
        if (this == LOW_H && nodes.h(a) != nodes.h(b)) {
            return nodes.h(a) < nodes.h(b);
        }
        if (this == ALPHABETICAL) {
            int order = nodes.compareNames(a, b);
            return order == 0 ? a < b : order < 0;
        }
        return this == OLDEST ? a < b : a > b;
    }
}
