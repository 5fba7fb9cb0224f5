package ghostlab.kit.state;

import ghostlab.maze.Grid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.ToLongFunction;

/** Earlier and undone states of something that holds a grid or a graph.  */
public final class UndoHistory<T> {
    private static final int MOST_STEPS = 200;

    /** A tile takes three bytes, so this is a tenth of the memory at most. */
    private static final long MOST_TILES =
            Math.min(8L * Grid.MAX_SIDE * Grid.MAX_SIDE, Runtime.getRuntime().maxMemory() / 32);

    private final ToLongFunction<T> tilesIn;
    private final Deque<T> undo = new ArrayDeque<>();
    private final Deque<T> redo = new ArrayDeque<>();

    /** {@code tilesIn} says how much memory a state takes, in tiles. */
    public UndoHistory(ToLongFunction<T> tilesIn) {
        this.tilesIn = tilesIn;
    }

    public void clear() {
        undo.clear();
        redo.clear();
    }

    /** Notes the state before a change. */
    public void remember(T before) {
        redo.clear();
        undo.push(before);
        while (undo.size() > MOST_STEPS || (undo.size() > 1 && tilesHeld() > MOST_TILES)) {
            undo.removeLast();
        }
    }

    private long tilesHeld() {
        return undo.stream().mapToLong(tilesIn).sum();
    }

    public boolean canUndo() {
        return !undo.isEmpty();
    }

    public boolean canRedo() {
        return !redo.isEmpty();
    }

    public T undo(T present) {
        redo.push(present);
        return undo.pop();
    }

    public T redo(T present) {
        undo.push(present);
        return redo.pop();
    }
}
