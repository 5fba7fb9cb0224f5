package ghostlab.kit.state;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Does some work and hands back its result, at once or later. A window passes one that keeps its thread free. */
public interface Runner {
    Runner AT_ONCE = new Runner() {
        @Override
        public <T> void submit(Supplier<T> work, Consumer<T> then) {
            then.accept(work.get());
        }
    };

    /** Newer work replaces older, whose result is then never handed back. */
    <T> void submit(Supplier<T> work, Consumer<T> then);

    /** Asks the work in hand to stop. Work that does so throws a {@link CancellationException}. */
    default void interrupt() {}
}
