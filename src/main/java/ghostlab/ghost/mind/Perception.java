package ghostlab.ghost.mind;

import ghostlab.dice.Dice;
import ghostlab.ghost.Workings;
import ghostlab.ghost.World;
import ghostlab.ghost.lineup.PerceptionSettings;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;

/** How a ghost comes to know where the player is. What it remembers can be copied, for a snapshot. */
public interface Perception {
    /** Where the ghost takes the player to be, and which way he faces. */
    record Belief(Tile tile, Direction facing) {}

    /** The kind of perception that some settings ask for. */
    static Perception of(PerceptionSettings settings) {
        return new PeriodicLook(settings);
    }

    /** Whether the ghost pays the player any attention from this tile. */
    boolean attends(World world, Tile ghost);

    /** The belief at one more decision. Its reasons, and what to draw of it, go to the workings. */
    Belief update(World world, Dice dice, Workings workings);

    /** Whether a decision leaves a mark on its memory or the dice, so that none may be skipped. */
    boolean needsEveryUpdate();

    void forget();

    Perception copy(PerceptionSettings settings);
}
