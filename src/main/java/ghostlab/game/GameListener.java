package ghostlab.game;

import ghostlab.ghost.steering.Decision;

/** Hears what a game does. */
public interface GameListener {
    GameListener NOBODY = event -> {};

    void happened(Event event);

    /** Decisions are built only for a listener that asks for them. */
    default boolean wantsDecisions() {
        return false;
    }

    default void decided(Decision decision) {}
}
