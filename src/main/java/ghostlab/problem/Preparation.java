package ghostlab.problem;

import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import ghostlab.search.NodeLimit;

/**
 * What a method works out about a maze before its first query.
 *
 * @param tiles how many were visited to do so
 * @param bytes about how much is kept
 */
public record Preparation(long tiles, long bytes) {
    public static final Preparation NONE = new Preparation(0, 0);

    Preparation plus(Preparation other) {
        return new Preparation(tiles + other.tiles, bytes + other.bytes);
    }

    /** Refuses a table that could take over a third of the memory. */
    static void requireRoom(Grid grid, int bytesPerTile, String what) {
        long most = (NodeLimit.megabytes() << 20) / 3 / bytesPerTile;
        if (grid.size() > most) {
            throw new BadInputException("this maze is past the limit of " + most + " tiles for " + what + " in "
                    + NodeLimit.megabytes() + " MB; give Java more memory, as in: java -Xmx4g -jar ghostlab.jar");
        }
    }
}
