package ghostlab.tour;

import ghostlab.search.LimitReached;
import ghostlab.search.NodeLimit;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Numbers the sets of goals that a search meets. A set is its goals' numbers, in order. */
final class GoalSets {
    /** All the sets may take an eighth of the memory. */
    private static final long ROOM = Math.min(200, NodeLimit.megabytes() / 8) << 20;

    private static final int BYTES_BESIDE_A_SET = 48;

    /** A random word for each goal. A set's hash is theirs, combined so that taking one out is one step. */
    private final long[] words;

    private short[][] sets = new short[64][];
    private long[] hashes = new long[64];

    /** A hash table of each set's number plus one, never more than half full. */
    private int[] slots = new int[128];

    private int size;
    private long bytes;

    /** Set 0 has all the goals. */
    GoalSets(int goals) {
        words = new SplittableRandom(1).longs(goals).toArray();
        short[] all = new short[goals];
        IntStream.range(0, goals).forEach(goal -> all[goal] = (short) goal);
        add(all, LongStream.of(words).reduce(0, (one, other) -> one ^ other));
    }

    /** Read only. */
    short[] get(int set) {
        return sets[set];
    }

    /** The number of a set less one goal, which it need not have. */
    int without(int set, int goal) {
        short[] goals = sets[set];
        int at = Arrays.binarySearch(goals, (short) goal);
        if (at < 0) {
            return set;
        }
        long hash = hashes[set] ^ words[goal];
        short[] fewer = Arrays.copyOf(goals, goals.length - 1);
        System.arraycopy(goals, at + 1, fewer, at, fewer.length - at);
        int known = slots[slotOf(fewer, hash)] - 1;
        return known >= 0 ? known : add(fewer, hash);
    }

    private int slotOf(short[] goals, long hash) {
        int slot = (int) hash & (slots.length - 1);
        while (slots[slot] != 0 && (hashes[slots[slot] - 1] != hash || !Arrays.equals(sets[slots[slot] - 1], goals))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int add(short[] goals, long hash) {
        bytes += BYTES_BESIDE_A_SET + 2L * goals.length;
        if (bytes > ROOM) {
            throw new LimitReached();
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (size == sets.length) {
            sets = Arrays.copyOf(sets, 2 * size);
            hashes = Arrays.copyOf(hashes, 2 * size);
            slots = new int[4 * size];
            IntStream.range(0, size).forEach(set -> slots[slotOf(sets[set], hashes[set])] = set + 1);
        }
        sets[size] = goals;
        hashes[size] = hash;
        slots[slotOf(goals, hash)] = size + 1;
        return size++;
    }
}
