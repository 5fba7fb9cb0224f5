package ghostlab.kit.state;

/** The latest of what students' programs have printed. Any thread may add to it. */
public final class ProgramConsole {
    private static final int MOST_CHARACTERS = 12_000;

    private final StringBuilder text = new StringBuilder();
    private long changes;

    public synchronized void print(String printed) {
        text.append(printed);
        text.delete(0, Math.max(0, text.length() - MOST_CHARACTERS));
        changes++;
    }

    public synchronized void clear() {
        text.setLength(0);
        changes++;
    }

    public synchronized String text() {
        return text.toString();
    }

    public synchronized long changes() {
        return changes;
    }
}
