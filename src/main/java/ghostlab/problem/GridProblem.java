package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.search.Cost;
import ghostlab.search.Problem;
import ghostlab.search.Successors;

/** A query on a maze as a search problem. A state is a tile's index. */
final class GridProblem implements Problem {
    static final long DIAGONAL = Math.round(Math.sqrt(2) * Cost.STEP);

    private final Query query;
    private final Convention convention;
    private final Grid grid;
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
        goal = query.goal();
        moves = query.moves().ways;
        hasMud = grid.hasMud();
    }

    @Override
    public int start() {
        return query.start();
    }

    @Override
    public boolean isGoal(int tile) {
        return tile == goal;
    }

    /** A move costs its length, times the cost of the tile that it enters. */
    @Override
    public void successors(int tile, Successors next) {
        next.clear();
        int open = grid.ways(tile) & (tile == query.start() ? moves & ~query.barred() : moves);
        int[] strides = grid.stridesFrom(tile);
        for (int ways = convention.inOrder(open); ways != 0; ways = Convention.rest(ways)) {
            int way = Convention.first(ways);
            int neighbour = tile + strides[way];
            long length = way < 4 ? Cost.STEP : DIAGONAL;
            next.add(neighbour, hasMud ? length * grid.cell(backwards ? tile : neighbour).cost : length);
        }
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
    public String goalName() {
        return name(goal);
    }

    @Override
    public Costs costs() {
        return query.moves() == Moves.EIGHT ? Costs.SMALL : hasMud ? Costs.SMALL_WHOLE : Costs.EQUAL;
    }
}
