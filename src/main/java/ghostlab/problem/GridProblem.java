package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.Move;
import ghostlab.search.Problem;

/** A query on a maze as a search problem. A state is a tile's index. */
final class GridProblem implements Problem {

    private final Move[][] plainMoves;
    private final Query query;
    private final Convention convention;
    private final Grid grid;
    private final int start;
    private final int goal;
    private final int moves;
    private final boolean hasMud;

    /** Whether g is the cost of walking to the start, and not from it. */
    private final boolean backwards;

    GridProblem(Query query, Convention convention, boolean backwards) {
        this.query = query;
        this.convention = convention;
        this.backwards = backwards;
        grid = query.grid();
        start = query.start();
        goal = query.goal();
        moves = query.moves().ways;
        hasMud = grid.hasMud();
        plainMoves = PlainMoves.of(grid.width(), convention).byWays;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public boolean isGoal(int tile) {
        return tile == goal;
    }

    @Override
    public Move[] moves(int tile) {
        int open = grid.ways(tile) & (tile == start ? moves & ~query.barred() : moves);
        return hasMud || grid.isOnEdge(tile) ? movesOf(tile, convention.inOrder(open)) : plainMoves[open];
    }

    /** A move costs its length, times the cost of the tile that it enters. */
    private Move[] movesOf(int tile, int[] ways) {
        Move[] out = new Move[ways.length];
        for (int at = 0; at < ways.length; at++) {
            int stride = grid.stridesFrom(tile)[ways[at]];
            out[at] = new Move(stride, PlainMoves.length(ways[at]) * grid.cell(backwards ? tile : tile + stride).cost);
        }
        return out;
    }

    @Override
    public int size() {
        return grid.size();
    }

    @Override
    public String name(int tile) {
        return convention.translate(grid, grid.tile(tile)).toString();
    }

    @Override
    public int compareNames(int a, int b) {
        Tile one = convention.translate(grid, grid.tile(a));
        Tile other = convention.translate(grid, grid.tile(b));
        return one.x() == other.x() ? one.y() - other.y() : one.x() - other.x();
    }

    @Override
    public String goalName() {
        return name(goal);
    }

    @Override
    public Costs costs() {
        return query.moves() == Moves.EIGHT ? Costs.SMALL : hasMud ? Costs.SMALL_WHOLE : Costs.EQUAL;
    }
}
