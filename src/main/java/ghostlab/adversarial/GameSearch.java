package ghostlab.adversarial;

/** A way of looking ahead. */
public enum GameSearch {
    MINIMAX,
    ALPHA_BETA,
    EXPECTIMAX
}
