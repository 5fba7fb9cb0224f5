package ghostlab.ghost.machine;

import org.jspecify.annotations.Nullable;

/**
 * The state that a ghost is in, and how it came to be there.
 *
 * @param cause the transition taken; null at the start of a life, or if the state was forced
 */
public record Mode(
        State state,
        int sinceTick,
        int sincePlayTick,
        @Nullable Transition cause,
        boolean forced) {}
