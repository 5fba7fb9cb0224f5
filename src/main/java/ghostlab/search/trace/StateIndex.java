package ghostlab.search.trace;

import org.jspecify.annotations.Nullable;

/** A node for each state, in pages that are made when first written, so that a small search of a huge map stays small. */
final class StateIndex {
    private static final int PAGE_BITS = 6;
    private static final int PAGE = 1 << PAGE_BITS;

    /** Each entry is its node plus one. */
    private final int[] @Nullable [] pages;

    StateIndex(int states) {
        pages = new int[(states >> PAGE_BITS) + 1][];
    }

    /** The state's node, or {@link SearchTree#NONE}. */
    int get(int state) {
        int[] page = state >> PAGE_BITS < pages.length ? pages[state >> PAGE_BITS] : null;
        return page == null ? SearchTree.NONE : page[state % PAGE] - 1;
    }

    void put(int state, int node) {
        int[] page = pages[state >> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE];
            pages[state >> PAGE_BITS] = page;
        }
        page[state % PAGE] = node + 1;
    }
}
