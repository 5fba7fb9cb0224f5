package ghostlab.autopilot;

/** The computer players. */
public enum AgentKind {
    /** Keeps a way of escape open, hunts blue ghosts, and otherwise eats. */
    CAREFUL,
    /** Heads for the nearest dot, whatever is in the way. */
    GREEDY,
    /** Takes any exit but the way back. */
    RANDOM,
    /** Never touches the stick. */
    IDLE
}
