package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Wrap;
import ghostlab.search.ForwardingProblem;
import ghostlab.search.Move;
import ghostlab.search.Shortcuts;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Jump point search, after Harabor and Grastien. Of all the equally short paths across open floor it follows only the one that
 * goes diagonally first, or with four moves sideways first. So it can scan along a line, pushing nothing, until a wall's end
 * forces a turn.
 */
public final class JumpPoints extends ForwardingProblem implements Shortcuts {
    private static final int NONE = -1;

    /**
     * One line that was scanned.
     *
     * @param forced the ways at its end that no other equally short path covers
     */
    public record Scan(int from, int way, int length, int end, int forced) {}

    private final Query query;
    private final Grid grid;
    private final Convention convention;
    private final int goal;
    private final boolean diagonals;

    /** Whether any tile is one that {@link #prunesNothing}. */
    private final boolean isUneven;

    private IntUnaryOperator cameFrom = tile -> NONE;
    private @Nullable Consumer<Scan> watcher;
    private long scanned;

    JumpPoints(Query query, Convention convention) {
        super(new GridProblem(query, convention));
        this.query = query;
        this.convention = convention;
        grid = query.grid();
        goal = query.goal();
        diagonals = query.moves() != Moves.FOUR;
        isUneven = grid.hasMud()
                || grid.wrap() != Wrap.NONE
                || query.barred() != 0
                || query.moves().isFaulty();
    }

    @Override
    public Move[] moves(int tile) {
        int[] ways = convention.inOrder(waysToScan(tile, cameFrom.applyAsInt(tile)));
        Move[] moves = new Move[ways.length];
        int count = 0;
        for (int way : ways) {
            int point = jump(tile, way);
            if (point != NONE) {
                moves[count++] = new Move(
                        point - tile, cost(way, grid.step(tile, way) == point ? 1 : distance(tile, point), point));
            }
        }
        return Arrays.copyOf(moves, count);
    }

    /** Straight on, the ways that branch off, and any that are forced. */
    private int waysToScan(int tile, int parent) {
        int open = query.moves().waysFrom(grid, tile);
        if (parent == NONE || prunesNothing(tile)) {
            return tile == query.start() ? open & ~query.barred() : open;
        }
        int way = wayBetween(parent, tile);
        return open & (1 << way | (branches(way) != 0 ? branches(way) : forced(grid.step(tile, way ^ 2), tile, way)));
    }

    /** The next jump point along a way: the goal, a tile with a forced neighbour, or one from which a branch finds either. */
    private int jump(int from, int way) {
        int tile = from;
        int length = 0;
        int forced = 0;
        boolean found = false;
        int branches = branches(way);
        while (!found && (query.moves().waysFrom(grid, tile) & 1 << way) != 0) {
            int previous = tile;
            tile = grid.step(tile, way);
            length++;
            forced = branches == 0 ? forced(previous, tile, way) : 0;
            found = tile == goal || forced != 0 || prunesNothing(tile) || aBranchFinds(tile, branches);
        }
        scanned += length;
        if (watcher != null && length > 0) {
            watcher.accept(new Scan(from, way, length, tile, forced));
        }
        return found ? tile : NONE;
    }

    private boolean aBranchFinds(int tile, int branches) {
        for (int ways = branches; ways != 0; ways &= ways - 1) {
            if (jump(tile, Integer.numberOfTrailingZeros(ways)) != NONE) {
                return true;
            }
        }
        return false;
    }

    /** The ways that a path may turn without being forced: a diagonal's two halves, or with four moves up and down from a row. */
    private int branches(int way) {
        return way >= 4 ? 1 << (way - 4) | 1 << ((way - 3) % 4) : !diagonals && way % 2 == 1 ? sidesOf(way) : 0;
    }

    private static int sidesOf(int way) {
        return way % 2 == 0 ? 0b1010 : 0b0101;
    }

    /** A side is forced if it is open here and was a wall one tile back. So is the diagonal between it and straight on. */
    private int forced(int previous, int tile, int way) {
        int sides = grid.exits(tile) & ~grid.exits(previous) & sidesOf(way);
        if (sides == 0 || !diagonals) {
            return sides;
        }
        int left = (way + 1) % 4;
        int right = (way + 3) % 4;
        return sides | (grid.ways(tile) & ((sides >> left & 1) << (4 + way) | (sides >> right & 1) << (4 + right)));
    }

    /**
     * Pruning takes the tiles round about to be alike. They are not beside mud, at a tunnel's mouth, beside a start with a barred
     * way or under faulty moves, so such a tile is a jump point with every way open.
     */
    public boolean prunesNothing(int tile) {
        return isUneven && isNearSomethingOdd(tile);
    }

    private boolean isNearSomethingOdd(int tile) {
        boolean odd = query.moves().isFaulty() || (grid.isOnEdge(tile) && grid.wrap() != Wrap.NONE) || isOdd(tile);
        for (int way = 0; way < 8 && !odd; way++) {
            odd = grid.step(tile, way) >= 0 && isOdd(grid.step(tile, way));
        }
        return odd;
    }

    private boolean isOdd(int tile) {
        return (grid.cell(tile).isOpen() && grid.cell(tile).cost > 1) || (tile == query.start() && query.barred() != 0);
    }

    private int wayBetween(int from, int to) {
        return Grid.way(Integer.signum(grid.x(to) - grid.x(from)), Integer.signum(grid.y(to) - grid.y(from)));
    }

    private int distance(int from, int to) {
        return Math.max(Math.abs(grid.x(to) - grid.x(from)), Math.abs(grid.y(to) - grid.y(from)));
    }

    /** Only a jump's last tile can be mud. */
    private long cost(int way, int length, int end) {
        return query.moves().length(way) * (length - 1 + grid.cell(end).cost);
    }

    @Override
    public void fillIn(int from, int to, long cost, IntConsumer tiles) {
        int way = wayBetween(from, to);
        boolean throughTunnel = cost != cost(way, distance(from, to), to);
        for (int tile = throughTunnel ? to : grid.step(from, way); tile != to; tile = grid.step(tile, way)) {
            tiles.accept(tile);
        }
        tiles.accept(to);
    }

    @Override
    public void follow(IntUnaryOperator parents) {
        cameFrom = parents;
    }

    @Override
    public long scanned() {
        return scanned;
    }

    /** The lines that a node's expansion scans. */
    public static List<Scan> scansOf(Trace trace, Node node) {
        GridSearch search = GridSearch.of(trace);
        JumpPoints again = new JumpPoints(search.query(), search.convention());
        List<Scan> scans = new ArrayList<>();
        again.watcher = scans::add;
        again.cameFrom =
                tile -> node.isRoot() ? NONE : trace.node(node.parentId()).state();
        again.moves(node.state());
        return scans;
    }

    @Override
    public Costs costs() {
        return Costs.SMALL;
    }

    @Override
    public Noun noun() {
        return Noun.NODE;
    }
}
