package ghostlab.ghost.mind;

import ghostlab.ghost.machine.Mode;
import ghostlab.maze.Tile;

/** What a ghost's controller can ask of the game. */
public interface Body {
    /** Turns round at the next tile centre. */
    void reverse();

    /** Sends a message to the other ghosts, with where the player was last seen. */
    void send(String message, Tile lastSeen);

    void modeChanged(Mode mode);
}
