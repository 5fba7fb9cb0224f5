package ghostlab.search.frontier;

import ghostlab.search.Cost;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.trace.SearchTree;
import java.util.Arrays;

/**
 * The nodes with the lowest f, and all the others. Where f is a whole number that never falls, a push compares nothing
 * with anything, and the others are put in order only when the first bucket runs out.
 */
final class TwoBuckets extends PriorityList {
    private static final int NODE_BITS = 25;
    private static final int H_BITS = 12;
    private static final int FEW = 40;

    /** The first bucket, from {@code oldest} up to {@code newest}. */
    private int[] lowest = new int[256];

    private int oldest;
    private int newest;
    private long lowestF;

    /** The others, each packed as -f, -h and its node, so that sorting puts the best last. */
    private long[] others = new long[256];

    private int otherCount;
    private boolean oldestFirst;
    private long hMask;

    TwoBuckets(SearchTree tree) {
        super(tree);
    }

    @Override
    TwoBuckets cleared(Strategy next) {
        oldestFirst = next.ties() == Ties.OLDEST;
        hMask = next.ties() == Ties.LOW_H ? -1 : 0;
        oldest = 0;
        newest = 0;
        otherCount = 0;
        lowestF = -1;
        return this;
    }

    /** A node with the lowest f has a lower h than its parent, so on top is its place under the low-h rule too. */
    @Override
    public void add(int node) {
        if (newest + otherCount == others.length) {
            others = Arrays.copyOf(others, 2 * others.length);
            lowest = Arrays.copyOf(lowest, others.length);
        }
        long h = tree.h(node) / Cost.STEP;
        long f = (tree.g(node) / Cost.STEP) + h;
        if (f == lowestF) {
            lowest[newest++] = node;
        } else {
            others[otherCount++] = ~(f << H_BITS | (h & hMask)) << NODE_BITS | node;
        }
    }

    @Override
    public boolean isEmpty() {
        return oldest == newest && otherCount == 0;
    }

    @Override
    public int take() {
        if (oldest == newest) {
            refill();
        }
        return oldestFirst ? lowest[oldest++] : lowest[--newest];
    }

    private void refill() {
        sortOthers();
        lowestF = fOf(others[otherCount - 1]);
        int first = 0;
        while (fOf(others[first]) != lowestF) {
            first++;
        }
        oldest = 0;
        newest = otherCount - first;
        otherCount = first;
        for (int at = 0; at < newest; at++) {
            lowest[at] = (int) others[first + at] & ((1 << NODE_BITS) - 1);
        }
    }

    /** A large frontier has few different values of f and h, so counting them is quicker than comparing them. */
    private void sortOthers() {
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (int at = 0; at < otherCount; at++) {
            least = Math.min(least, others[at] >> NODE_BITS);
            most = Math.max(most, others[at] >> NODE_BITS);
        }
        if (otherCount < FEW || most - least > 4L * otherCount) {
            Arrays.sort(others, 0, otherCount);
            return;
        }
        int[] starts = new int[(int) (most - least) + 2];
        long[] unsorted = Arrays.copyOf(others, otherCount);
        for (long packed : unsorted) {
            starts[(int) ((packed >> NODE_BITS) - least) + 1]++;
        }
        for (int key = 1; key < starts.length; key++) {
            starts[key] += starts[key - 1];
        }
        for (long packed : unsorted) {
            others[starts[(int) ((packed >> NODE_BITS) - least)]++] = packed;
        }
    }

    private static long fOf(long packed) {
        return ~packed >> (NODE_BITS + H_BITS);
    }
}
