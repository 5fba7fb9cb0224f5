package ghostlab.ghost.machine;

import java.util.List;

/**
 * A hook's moment coming round, with whatever the state had declared for it.
 *
 * @param message the message that arrived, or empty on entering and leaving
 */
public record HookEvent(int tick, String state, Hook.Moment moment, String message, List<Hook> hooks) {}
