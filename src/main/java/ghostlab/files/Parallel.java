package ghostlab.files;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shares numbered jobs among threads, each of which has its own tool. */
public final class Parallel {
    /** The results that are held at once. */
    private static final int JOBS_IN_A_BATCH = 8192;

    private Parallel() {}

    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** The jobs' results in order. If a job throws, the rest are dropped and the exception reaches the caller. */
    public static <T, R> List<R> map(int jobs, int threads, Supplier<T> tools, BiFunction<T, Integer, R> job) {
        List<R> results = new ArrayList<>();
        forEach(jobs, threads, tools, job, (result, index) -> results.add(result));
        return results;
    }

    /** The same, handing each result and its number to the caller's thread, in order. */
    public static <T, R> void forEach(
            int jobs, int threads, Supplier<T> tools, BiFunction<T, Integer, R> job, ObjIntConsumer<R> receiver) {
        List<T> perThread =
                Stream.generate(tools).limit(Math.min(threads, jobs)).toList();
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            for (int done = 0; done < jobs; done += JOBS_IN_A_BATCH) {
                int first = done;
                AtomicReferenceArray<R> results = new AtomicReferenceArray<>(Math.min(JOBS_IN_A_BATCH, jobs - first));
                share(pool, perThread, results.length(), (tool, at) -> results.set(at, job.apply(tool, first + at)));
                for (int at = 0; at < results.length(); at++) {
                    receiver.accept(results.get(at), first + at);
                }
            }
        } finally {
            pool.shutdown();
        }
    }

    private static <T> void share(ExecutorService pool, List<T> tools, int jobs, ObjIntConsumer<T> job) {
        AtomicInteger next = new AtomicInteger();
        Function<T, Callable<Object>> worker = tool -> Executors.callable(() -> {
            try {
                for (int index = next.getAndIncrement(); index < jobs; index = next.getAndIncrement()) {
                    job.accept(tool, index);
                }
            } finally {
                next.set(jobs);
            }
        });
        try {
            pool.invokeAll(tools.stream().map(worker).toList()).forEach(Threads::resultOf);
        } catch (InterruptedException interrupted) {
            throw Threads.cancelled();
        }
    }
}
