package ghostlab.search.marking;

import ghostlab.search.trace.Node;
import org.jspecify.annotations.Nullable;

/**
 * The ruling on one step of somebody's order of expansions.
 *
 * @param step counted from 1
 * @param chosen what the search knows of the state that was taken, if it has reached it
 * @param best a node that would have been right, and {@code bestFrom} its parent
 */
public record Ruling(
        Kind kind,
        int step,
        @Nullable Node chosen,
        @Nullable Node best,
        @Nullable Node bestFrom) {
    public enum Kind {
        RIGHT,
        GOAL,
        NOT_A_STATE,
        NOT_OPEN,
        ALREADY_CLOSED,
        NOT_BEST,
        LOSES_TIE,
        AFTER_THE_END,
        UNFINISHED
    }

    public boolean isRight() {
        return kind == Kind.RIGHT || kind == Kind.GOAL;
    }
}
