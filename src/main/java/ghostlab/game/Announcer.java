package ghostlab.game;

import ghostlab.files.Names;
import ghostlab.maze.Tile;
import org.jspecify.annotations.Nullable;

/** Stamps events with the tick and passes them to whoever listens. */
final class Announcer {
    private final GameState state;
    final GameListener listener;

    Announcer(GameState state, GameListener listener) {
        this.state = state;
        this.listener = listener;
    }

    /** Something that happened to the player, or to the game as a whole. */
    void tell(Event.Kind kind, Object value) {
        tell(kind, null, value);
    }

    void tell(Event.Kind kind, @Nullable Ghost ghost, Object value) {
        if (listener != GameListener.NOBODY) {
            String text = value instanceof Enum<?> constant ? Names.of(constant) : value.toString();
            Tile tile = (ghost == null ? state.player : ghost).tile();
            listener.happened(new Event(state.tick, kind, ghost == null ? null : ghost.id(), tile, text));
        }
    }
}
