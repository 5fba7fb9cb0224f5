package ghostlab.files;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Background threads. */
public final class Threads {
    private Threads() {}

    /** One thread that ends when it is idle, and never keeps the program alive. */
    public static ExecutorService single(String name) {
        return new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Does some work on a thread with room for a recursion a million calls deep. Only what is used takes memory. */
    public static <T> T withDeepStack(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(null, () -> result.completeAsync(work, Runnable::run), "recursion", 256L << 20);
        thread.setDaemon(true);
        thread.start();
        try {
            return resultOf(result);
        } finally {
            // The work may share its memory with the caller, so it has ended before the caller goes on.
            thread.interrupt();
            result.exceptionally(failure -> null).join();
        }
    }

    /** Waits for some work, and throws here whatever it threw. */
    public static <R> R resultOf(Future<R> work) {
        try {
            return work.get();
        } catch (InterruptedException interrupted) {
            throw cancelled();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        }
    }

    public static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
