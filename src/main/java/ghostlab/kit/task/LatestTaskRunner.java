package ghostlab.kit.task;

import ghostlab.files.Threads;
import ghostlab.kit.state.Runner;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Work done off the event thread, where only the latest request matters. */
public final class LatestTaskRunner implements Runner {
    private final ExecutorService thread;
    private @Nullable Runnable waiting;
    private @Nullable Thread working;
    private boolean busy;
    private int requests;

    public LatestTaskRunner(String name) {
        thread = Threads.single(name);
    }

    /** Waits a little for a thread's work, as the program ends. */
    public static void finish(ExecutorService thread) {
        thread.shutdown();
        try {
            thread.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Runs the work and hands its result over on the event thread, unless a newer request comes first. */
    @Override
    public <T> void submit(Supplier<T> work, Consumer<T> then) {
        int request = ++requests;
        waiting = () -> {
            try {
                setWorking(Thread.currentThread());
                T result = work.get();
                SwingUtilities.invokeLater(() -> {
                    if (request == requests) {
                        then.accept(result);
                    }
                });
            } catch (CancellationException stopped) {
                // Newer work is waiting.
            } finally {
                setWorking(null);
                SwingUtilities.invokeLater(this::startNext);
            }
        };
        if (!busy) {
            startNext();
        }
    }

    private synchronized void setWorking(@Nullable Thread now) {
        working = now;
    }

    @Override
    public synchronized void interrupt() {
        if (working != null) {
            working.interrupt();
        }
    }

    private void startNext() {
        Runnable next = waiting;
        waiting = null;
        busy = next != null;
        if (next != null) {
            thread.execute(next);
        }
    }
}
