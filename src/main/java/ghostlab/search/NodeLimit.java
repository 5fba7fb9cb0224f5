package ghostlab.search;

/** How many nodes fit in the memory that Java was given. A search that reaches its limit stops, and says so. */
public final class NodeLimit {
    private static final int SHOWN_PER_MEGABYTE = 4096;

    /** For all the searches on show together. It leaves room for the ones that they are about to replace. */
    public static final int SHOWN = (int) Math.min(100_000_000, megabytes() * SHOWN_PER_MEGABYTE);

    private NodeLimit() {}

    public static long megabytes() {
        return Runtime.getRuntime().maxMemory() >> 20;
    }
}
