package ghostlab.search;

/** How a search keeps its books. All but the first are there for lessons. */
public enum Variant {
    /** The fastest open list that fits the query. */
    STANDARD,
    /** A binary heap, with its comparisons counted. */
    HEAP,
    /** An unsorted list, searched from end to end for each tile taken. */
    UNSORTED_LIST,
    /** Tree search: nothing remembers where the search has been. */
    NO_CLOSED_SET;

    public boolean fits(Algorithm algorithm) {
        return switch (this) {
            case STANDARD -> true;
            case HEAP, UNSORTED_LIST -> algorithm.isBestFirst() && algorithm != Algorithm.BIDIRECTIONAL;
            case NO_CLOSED_SET -> algorithm.isMarkable();
        };
    }

    public boolean countsComparisons() {
        return this == HEAP || this == UNSORTED_LIST;
    }
}
