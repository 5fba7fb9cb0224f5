package ghostlab.maze;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tables that were worked out from one grid. Every query and thread shares them, until memory runs short. */
public final class Memo {
    private static final int MOST_KEPT = 8;

    private final Map<Object, Slot> slots = new LinkedHashMap<>(MOST_KEPT, 1, true);

    /** A lock for each table, so that reading one never waits for the making of another. */
    private static final class Slot {
        private SoftReference<@Nullable Object> kept = new SoftReference<>(null);

        synchronized Object get(Supplier<?> make) {
            Object table = kept.get();
            if (table == null) {
                table = make.get();
                kept = new SoftReference<>(table);
            }
            return table;
        }
    }

    Memo() {}

    /** Threads that want the same table wait while one makes it. */
    public <T> T get(Object key, Class<T> type, Supplier<T> make) {
        return type.cast(slotFor(key).get(make));
    }

    private synchronized Slot slotFor(Object key) {
        Slot slot = slots.computeIfAbsent(key, unseen -> new Slot());
        if (slots.size() > MOST_KEPT) {
            slots.remove(slots.keySet().iterator().next());
        }
        return slot;
    }
}
