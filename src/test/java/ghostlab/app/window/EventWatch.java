package ghostlab.app.window;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.InvocationEvent;
import java.awt.event.PaintEvent;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** An event queue that notes how long each event holds the event thread. Time in a dialog's own loop does not count. */
public final class EventWatch extends EventQueue implements AutoCloseable {
    private static final double GOAL_MILLIS = 100;

    /** The time on the clock, and the part of it for which the event thread had a processor. */
    private record Hold(String action, double wallMillis, double cpuMillis) {}

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Map<Integer, Hold> longest = new ConcurrentHashMap<>();
    private int actions;
    private String action = "";
    private String event = "";
    private long wallStart;
    private long cpuStart;
    private int depth;
    private volatile boolean closed;

    /** Call it on the event thread. */
    public EventWatch() throws InterruptedException {
        EventQueue replaced = Toolkit.getDefaultToolkit().getSystemEventQueue();
        replaced.push(this);
        // Pushing leaves a wake-up call behind, and the robot waits until every queue that it has seen is empty.
        while (replaced.peekEvent() != null) {
            replaced.getNextEvent();
        }
    }

    /** Events from now on, painting included, are put down to this action. */
    public void begin(String name) {
        actions++;
        action = name;
    }

    /** Whether the event in hand is being handled inside another, as happens while a dialog is open. */
    boolean isNested() {
        return depth > 1;
    }

    @Override
    protected void dispatchEvent(AWTEvent next) {
        depth++;
        try {
            super.dispatchEvent(next);
        } finally {
            depth--;
        }
    }

    @Override
    public AWTEvent getNextEvent() throws InterruptedException {
        if (actions > 0 && !closed) {
            Hold hold = new Hold(
                    action + event,
                    (System.nanoTime() - wallStart) / 1e6,
                    (threads.getCurrentThreadCpuTime() - cpuStart) / 1e6);
            longest.merge(
                    actions,
                    hold,
                    (one, other) -> new Hold(
                            (one.cpuMillis() > other.cpuMillis() ? one : other).action(),
                            Math.max(one.wallMillis(), other.wallMillis()),
                            Math.max(one.cpuMillis(), other.cpuMillis())));
        }
        AWTEvent next = super.getNextEvent();
        event = next instanceof PaintEvent
                        || next instanceof InvocationEvent call
                                && call.paramString().contains("RepaintManager")
                ? " (painting)"
                : "";
        wallStart = System.nanoTime();
        cpuStart = threads.getCurrentThreadCpuTime();
        return next;
    }

    /** The totals, and so many of the longest holds. */
    public String report(int shown) {
        List<Hold> holds = longest.values().stream()
                .sorted(Comparator.comparingDouble(Hold::cpuMillis).reversed())
                .toList();
        return String.format(
                        Locale.ROOT,
                        "Of %d actions, %d held the event thread for over %.0f ms of processor time, and %d by the clock.%n",
                        holds.size(),
                        holds.stream()
                                .filter(hold -> hold.cpuMillis() > GOAL_MILLIS)
                                .count(),
                        GOAL_MILLIS,
                        holds.stream()
                                .filter(hold -> hold.wallMillis() > GOAL_MILLIS)
                                .count())
                + holds.stream()
                        .limit(shown)
                        .map(hold -> String.format(
                                Locale.ROOT,
                                "%5.0f ms (%5.0f by the clock)  %s%n",
                                hold.cpuMillis(),
                                hold.wallMillis(),
                                hold.action()))
                        .collect(Collectors.joining());
    }

    /** Stops noting but stays in place, since popping would leave another wake-up call behind. */
    @Override
    public void close() {
        closed = true;
    }
}
