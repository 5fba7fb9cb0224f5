package ghostlab.program;

import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One running program, under limits on its time and output. Its methods block, so the event thread never calls them. */
final class ChildProcess implements AutoCloseable {
    static final int SECONDS_TO_START = 10;

    /** For one answer, and for what is printed on the way to it. */
    private static final int MOST_CHARACTERS = 4_000_000;

    private static final Set<ChildProcess> RUNNING = ConcurrentHashMap.newKeySet();

    private final ProgramFile program;
    private final Process process;
    private final Reader replies;
    private final Writer requests;
    private final Thread printer;
    private final AtomicLong printed = new AtomicLong();

    /** The thread that waits for an answer, and until when. */
    private volatile @Nullable Thread waiting;

    private volatile long deadline;
    private volatile int seconds;

    /** Why it was killed, or empty. */
    private volatile String verdict = "";

    /** Starts it, and waits until it has loaded. {@code console} is given what it prints, on another thread. */
    ChildProcess(ProgramFile program, long seed, Consumer<String> console) {
        this.program = program;
        process = Launch.start(program, seed);
        replies = process.inputReader(StandardCharsets.UTF_8);
        requests = process.outputWriter(StandardCharsets.UTF_8);
        RUNNING.add(this);
        printer = daemon(() -> pump(console));
        daemon(this::watch);
        await(SECONDS_TO_START, () -> {}, request -> List.of());
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "program");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void pump(Consumer<String> console) {
        try (Reader text = process.errorReader(StandardCharsets.UTF_8)) {
            char[] chunk = new char[8192];
            for (int count = text.read(chunk); count > 0; count = text.read(chunk)) {
                if (printed.addAndGet(count) > MOST_CHARACTERS) {
                    kill("it printed over 4,000,000 characters for one answer, and was stopped");
                    return;
                }
                console.accept(new String(chunk, 0, count));
            }
        } catch (IOException ended) {
            // The process has been killed.
        }
    }

    /** Killing the process is what frees a thread that is blocked on its pipes. */
    private void watch() {
        try {
            while (!process.waitFor(25, TimeUnit.MILLISECONDS)) {
                Thread asker = waiting;
                if (asker != null && (asker.isInterrupted() || System.nanoTime() > deadline)) {
                    kill("it gave no answer within " + seconds
                            + " s, and was stopped. Is there a loop that never ends?");
                }
            }
        } catch (InterruptedException interrupted) {
            kill("");
        }
    }

    private void kill(String why) {
        verdict = verdict.isEmpty() ? why : verdict;
        List<ProcessHandle> family = process.descendants().toList();
        process.toHandle().destroyForcibly();
        family.forEach(ProcessHandle::destroyForcibly);
    }

    /**
     * Sends some messages, of which the last is a question, and returns the answer's fields.
     *
     * @param help answers the program's own questions meanwhile
     */
    List<String> ask(List<List<String>> messages, int secondsAllowed, UnaryOperator<List<String>> help) {
        return await(secondsAllowed, () -> messages.forEach(this::send), help);
    }

    private List<String> await(int secondsAllowed, Runnable begin, UnaryOperator<List<String>> help) {
        seconds = secondsAllowed;
        deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(secondsAllowed);
        printed.set(0);
        waiting = Thread.currentThread();
        try {
            begin.run();
            List<String> message = receive();
            while (!message.get(0).equals("answer")) {
                if (message.get(0).equals("error") && message.size() == 3) {
                    throw new ProgramFailure(program, Names.parseWhole(message.get(1)), message.get(2));
                }
                send(help.apply(message));
                message = receive();
            }
            return message.subList(1, message.size());
        } catch (RuntimeException failure) {
            close();
            throw failure;
        } finally {
            waiting = null;
        }
    }

    private void send(List<String> fields) {
        try {
            requests.append(String.join("\t", fields)).append('\n').flush();
        } catch (IOException gone) {
            throw ended();
        }
    }

    private List<String> receive() {
        StringBuilder line = new StringBuilder();
        try {
            for (int next = replies.read(); next != '\n'; next = replies.read()) {
                if (next < 0) {
                    throw ended();
                }
                if (line.append((char) next).length() > MOST_CHARACTERS) {
                    throw failure("its answer is far too long");
                }
            }
        } catch (IOException gone) {
            throw ended();
        }
        return List.of(line.toString().split("\t", -1));
    }

    private RuntimeException ended() {
        return Thread.currentThread().isInterrupted()
                ? new CancellationException()
                : failure(verdict.isEmpty() ? "it ended without answering" : verdict);
    }

    ProgramFailure failure(String problem) {
        return new ProgramFailure(program, 0, problem);
    }

    /** Ends it with anything that it started, and lets its last words reach the console. */
    @Override
    public void close() {
        RUNNING.remove(this);
        kill("");
        try {
            process.waitFor(1, TimeUnit.SECONDS);
            printer.join(200);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        process.destroy();
    }

    static void closeAll() {
        RUNNING.forEach(child -> child.kill(""));
    }
}
