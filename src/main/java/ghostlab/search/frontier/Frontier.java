package ghostlab.search.frontier;

/** The nodes that wait to be expanded. Which of them comes out next is what tells the algorithms apart. */
public abstract class Frontier {
    public abstract void add(int node);

    public abstract boolean isEmpty();

    /** Removes the next node and returns it. */
    public abstract int take();

    /** How often two nodes have been compared, for the kinds that lessons race. */
    public long comparisons() {
        return 0;
    }
}
