package ghostlab.kit.state;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells whether the facts that something was made from have changed since it was last asked. */
public final class ChangeDetector {
    private @Nullable List<@Nullable Object> last;

    /** True the first time. The facts must not be changed afterwards. */
    public boolean changed(@Nullable Object... facts) {
        List<@Nullable Object> now = Arrays.asList(facts);
        boolean changed = !now.equals(last);
        last = now;
        return changed;
    }

    /** Makes the next answer true. */
    public void reset() {
        last = null;
    }

    /** Wraps some work so that it is done the first time, and after that only when a fact has changed. */
    public static Runnable whenChanged(Supplier<?> fact, Runnable work) {
        ChangeDetector detector = new ChangeDetector();
        return () -> {
            if (detector.changed(fact.get())) {
                work.run();
            }
        };
    }
}
