package ghostlab.graph;

/** Joins two vertices, by their numbers. The cost is in {@link Cost} units. */
public record Edge(int from, int to, long cost) {
    public Edge reversed() {
        return new Edge(to, from, cost);
    }
}
