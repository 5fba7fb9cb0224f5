package ghostlab.kit.task;

import ghostlab.game.Ticks;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import javax.swing.SwingUtilities;

/** Calls the event thread 60 times a second. Swing's own timer counts whole milliseconds, and would run fast. */
public final class FrameClock {
    private static final long FRAME_NANOS = 1_000_000_000L / Ticks.PER_SECOND;

    /** After a longer hold-up the game loses the time, rather than leaping ahead. */
    private static final int MOST_FRAMES_MADE_UP = 4;

    private final AtomicInteger framesDue = new AtomicInteger();
    private final Thread thread;

    /** The listener is told how many frames have passed, which is 1 unless it fell behind. */
    public FrameClock(IntConsumer listener) {
        thread = new Thread(() -> run(listener), "frame clock");
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    public void stop() {
        thread.interrupt();
    }

    private void run(IntConsumer listener) {
        long due = System.nanoTime();
        while (!thread.isInterrupted()) {
            due = Math.max(due + FRAME_NANOS, System.nanoTime() - FRAME_NANOS);
            while (System.nanoTime() < due && !thread.isInterrupted()) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            if (framesDue.getAndIncrement() == 0) {
                SwingUtilities.invokeLater(
                        () -> listener.accept(Math.min(MOST_FRAMES_MADE_UP, framesDue.getAndSet(0))));
            }
        }
    }
}
