package ghostlab.tour;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Gives each pair of a tile and a set's number the next free number. It is a hash table with open addressing. */
final class StateNumbers {
    private long[] pairs = new long[256];

    /** Each entry is a state plus one. It is never more than half full. */
    private int[] slots = new int[512];

    private int size;

    int numberOf(int tile, int set) {
        long pair = (long) set << Integer.SIZE | tile;
        int slot = slotOf(pair);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        pairs[size++] = pair;
        slots[slot] = size;
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * size);
            slots = new int[4 * size];
            IntStream.range(0, size).forEach(state -> slots[slotOf(pairs[state])] = state + 1);
        }
        return size - 1;
    }

    private int slotOf(long pair) {
        int slot = (int) ((pair * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        while (slots[slot] != 0 && pairs[slots[slot] - 1] != pair) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    int tile(int state) {
        return (int) pairs[state];
    }

    int set(int state) {
        return (int) (pairs[state] >> Integer.SIZE);
    }

    int size() {
        return size;
    }
}
