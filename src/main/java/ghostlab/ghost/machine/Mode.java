package ghostlab.ghost.machine;

import org.jspecify.annotations.Nullable;

/**
 * The state that a ghost is in, and how it came to be there.
 *
 * @param cause the transition taken; null for any other origin
 */
public record Mode(
        State state,
        int sinceTick,
        int sincePlayTick,
        @Nullable Transition cause,
        Origin origin) {
    public enum Origin {
        FIRST,
        CAUSED,
        FORCED,
        NEW_LINEUP
    }
}
