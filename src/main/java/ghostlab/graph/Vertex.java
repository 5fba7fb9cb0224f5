package ghostlab.graph;

/**
 * A node of a graph. "Node" is kept for the nodes of a search tree.
 *
 * @param h the given estimate, in {@link Cost} units; 0 if the graph has none
 * @param y grows downwards
 */
public record Vertex(String name, long h, double x, double y) {
    public Vertex at(double newX, double newY) {
        return new Vertex(name, h, newX, newY);
    }

    public Vertex withH(long estimate) {
        return new Vertex(name, estimate, x, y);
    }
}
