package ghostlab.ghost.steering;

import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The path that a search found, kept by a ghost that does not search on every tile. */
final class Route {
    private final int[] tiles;
    private final int next;
    private final int searchedAt;

    Route(int[] tiles, int next, int searchedAt) {
        this.tiles = tiles;
        this.next = next;
        this.searchedAt = searchedAt;
    }

    /** The way on from a crossing, or null if the ghost has left the path or come to its end. */
    @Nullable
    Direction exitFrom(ExitChooser chooser) {
        if (next + 1 >= tiles.length || tiles[next] != chooser.tile()) {
            return null;
        }
        Direction exit = chooser.field().grid().directionBetween(tiles[next], tiles[next + 1]);
        return exit != null && exit.isIn(chooser.waysOn()) ? exit : null;
    }

    Route advanced() {
        return new Route(tiles, next + 1, searchedAt);
    }

    int goal() {
        return tiles[tiles.length - 1];
    }

    int searchedAt() {
        return searchedAt;
    }

    /** From the tile just decided to the goal. */
    List<Tile> rest(Grid grid) {
        return Arrays.stream(tiles, next - 1, tiles.length).mapToObj(grid::tile).toList();
    }
}
