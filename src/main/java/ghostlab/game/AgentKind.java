package ghostlab.game;

import ghostlab.adversarial.Method;
import org.jspecify.annotations.Nullable;

/** The computer players. */
public enum AgentKind {
    /** Keeps a way of escape open, hunts blue ghosts, and otherwise eats. */
    CAREFUL(null),
    /** Heads for the nearest dot, whatever is in the way. */
    GREEDY(null),
    /** Takes any exit but the way back. */
    RANDOM(null),
    /** Never touches the stick. */
    IDLE(null),
    MINIMAX(Method.MINIMAX),
    ALPHA_BETA(Method.ALPHA_BETA),
    EXPECTIMAX(Method.EXPECTIMAX);

    /** How it looks ahead, if it does. */
    public final @Nullable Method method;

    AgentKind(@Nullable Method method) {
        this.method = method;
    }
}
