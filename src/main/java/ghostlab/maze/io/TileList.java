package ghostlab.maze.io;

import ghostlab.maze.Tile;
import java.util.List;

/**
 * The tiles that somebody's program printed.
 *
 * @param tiles as they were written, up to the number that was asked for
 * @param count all that there were
 * @param rowFirst whether the file itself says that each is a row and then a column
 * @param notes what was passed over
 * @param hasRival whether another list could be the order too
 */
public record TileList(List<Tile> tiles, int count, boolean rowFirst, List<String> notes, boolean hasRival) {}
