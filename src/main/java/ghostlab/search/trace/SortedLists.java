package ghostlab.search.trace;

import java.util.function.IntUnaryOperator;

/** Binary search for the end of a run, which the JDK's does not give. */
public final class SortedLists {
    private SortedLists() {}

    /** How many of so many entries, whose keys never fall, have a key of at most {@code limit}. */
    public static int countUpTo(int size, IntUnaryOperator keyAt, int limit) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keyAt.applyAsInt(middle) <= limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
