package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Walks a maze's corridors. A junction is any tile that has not exactly two ways out, so a dead end is one too. */
public final class Corridors {
    private final Grid grid;
    private final Moves moves;

    /** Every tile's single steps. */
    private final Problem steps;

    public Corridors(Grid grid, Moves moves, Convention convention) {
        this.grid = grid;
        this.moves = moves;
        steps = new GridProblem(new Query(grid, -1, -1, moves, 0), convention, false);
    }

    public boolean isJunction(int tile) {
        return grid.cell(tile).isOpen() && Integer.bitCount(moves.waysFrom(grid, tile)) != 2;
    }

    /** A tile's single steps, each of which begins a corridor. */
    public Move[] stepsFrom(int tile) {
        return steps.moves(tile);
    }

    /**
     * Takes a step, and goes on until a junction, a stop or the tile that it began on. Returns all that as one move.
     *
     * @param passed is given each tile on the way, the last included
     */
    public Move follow(int origin, Move first, IntPredicate stops, IntConsumer passed) {
        int previous = origin;
        int tile = first.from(origin);
        long cost = first.cost();
        passed.accept(tile);
        while (tile != origin && !stops.test(tile) && !isJunction(tile)) {
            Move[] both = steps.moves(tile);
            Move onward = both[0].from(tile) == previous ? both[1] : both[0];
            previous = tile;
            tile = onward.from(tile);
            cost += onward.cost();
            passed.accept(tile);
        }
        return new Move(tile - origin, cost);
    }
}
