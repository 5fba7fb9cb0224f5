package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import java.util.Arrays;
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
        steps = new GridProblem(new Query(grid, -1, -1, moves, 0), convention);
    }

    public boolean isJunction(int tile) {
        return grid.cell(tile).isOpen() && Integer.bitCount(moves.waysFrom(grid, tile)) != 2;
    }

    /** A tile's single steps, each of which begins a corridor. */
    public Move[] stepsFrom(int tile) {
        return steps.moves(tile);
    }

    /** The whole corridor that each of some steps begins. */
    Move[] followAll(int origin, Move[] firsts, IntPredicate stops) {
        Move[] whole = new Move[firsts.length];
        Arrays.setAll(whole, at -> follow(origin, firsts[at], stops, tile -> {}));
        return whole;
    }

    /**
     * Takes a step, and goes on until a junction, a stop or the tile that it began on. Returns all that as one move.
     *
     * @param passed is given each tile on the way, the last included
     */
    public Move follow(int origin, Move first, IntPredicate stops, IntConsumer passed) {
        int tile = first.from(origin);
        int way = wayTo(origin, tile);
        long cost = first.cost();
        passed.accept(tile);
        while (tile != origin && !stops.test(tile)) {
            int onward = moves.waysFrom(grid, tile) & ~Grid.bitOfOpposite(way);
            if (Integer.bitCount(onward) != 1) {
                break;
            }
            way = Integer.numberOfTrailingZeros(onward);
            tile = grid.step(tile, way);
            cost += moves.length(way) * grid.cell(tile).cost;
            passed.accept(tile);
        }
        return new Move(tile - origin, cost);
    }

    private int wayTo(int from, int beside) {
        int way = 0;
        while (grid.step(from, way) != beside) {
            way++;
        }
        return way;
    }
}
