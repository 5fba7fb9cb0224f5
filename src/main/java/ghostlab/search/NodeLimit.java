package ghostlab.search;

/** How many nodes fit in the memory that Java was given. A search that reaches its limit stops, and says so. */
public final class NodeLimit {
    /** For a search that is only counted. The frontiers have room in a node's number for no more than the cap. */
    public static final int COUNTED = (int) Math.min(30_000_000, megabytes() * 20_000);

    /** For all the searches on show together. It leaves room for the ones that they are about to replace. */
    public static final int SHOWN = (int) Math.min(30_000_000, megabytes() * 4000);

    private NodeLimit() {}

    public static long megabytes() {
        return Runtime.getRuntime().maxMemory() >> 20;
    }
}
