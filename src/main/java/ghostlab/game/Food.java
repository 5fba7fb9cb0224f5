package ghostlab.game;

import ghostlab.maze.Grid;
import ghostlab.maze.Playfield;
import ghostlab.maze.Regions;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The dots and pellets still in the maze. Those sealed away from the player are not needed to clear it. */
public final class Food {
    private final BitSet present;
    /** Shared between copies, so it is replaced and never changed. */
    private BitSet needed;

    private boolean hadAny;
    private boolean wallsChanged;
    private int left;
    private int eaten;

    Food(Playfield field) {
        Grid grid = field.grid();
        present = new BitSet(grid.size());
        needed = new BitSet(grid.size());
        int start = grid.index(field.playerStart());
        for (int tile = 0; tile < grid.size(); tile++) {
            if (grid.cell(tile).isFood()) {
                present.set(tile);
                needed.set(tile, field.regions().connected(start, tile));
            }
        }
        left = needed.cardinality();
        hadAny = left > 0;
    }

    Food(Food other) {
        present = (BitSet) other.present.clone();
        needed = other.needed;
        hadAny = other.hadAny;
        wallsChanged = other.wallsChanged;
        left = other.left;
        eaten = other.eaten;
    }

    void wallsChanged() {
        wallsChanged = true;
    }

    /** Once a what-if has changed the walls, the food needed is what the player can reach from where he is. */
    void recount(Playfield field, int player) {
        if (!wallsChanged) {
            return;
        }
        Regions regions = field.regions();
        BitSet reachable = new BitSet();
        present.stream().filter(tile -> regions.connected(player, tile)).forEach(reachable::set);
        // Boxing the player in, to see what the ghosts make of it, must not clear the level.
        if (!reachable.isEmpty() || regions.connected(player, regions.tileOfMainRegion())) {
            needed = reachable;
            left = needed.cardinality();
            hadAny |= left > 0;
        }
    }

    void eat(int tile) {
        remove(tile);
        eaten++;
    }

    void remove(int tile) {
        if (present.get(tile) && needed.get(tile)) {
            left--;
        }
        present.clear(tile);
    }

    /** A maze that never had food is never cleared. */
    boolean isCleared() {
        return left == 0 && hadAny;
    }

    public boolean isAt(int tile) {
        return present.get(tile);
    }

    public IntStream tiles() {
        return present.stream();
    }

    /** A copy of where the food is, which can be compared with a later one. */
    public BitSet snapshot() {
        return (BitSet) present.clone();
    }

    public int left() {
        return left;
    }

    public int eaten() {
        return eaten;
    }
}
