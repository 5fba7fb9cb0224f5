package ghostlab.adversarial;

/** A way of looking ahead. */
public enum Method {
    MINIMAX,
    ALPHA_BETA,
    EXPECTIMAX
}
