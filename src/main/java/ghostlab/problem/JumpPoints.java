package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Ways;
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

    /** The paper's "identify successors": prune the neighbours, and jump along each way that is left. */
    @Override
    public Move[] moves(int tile) {
        int[] ways = convention.inOrder(prunedWays(tile, cameFrom.applyAsInt(tile)));
        Move[] moves = new Move[ways.length];
        int count = 0;
        for (int way : ways) {
            int point = jump(tile, way);
            if (point != NONE) {
                int length = grid.step(tile, way) == point ? 1 : distance(tile, point);
                moves[count++] = new Move(point - tile, cost(way, length, point));
            }
        }
        return Arrays.copyOf(moves, count);
    }

    /** Only the natural neighbours and the forced ones. Any other is reached as cheaply without passing this tile. */
    private int prunedWays(int tile, int parent) {
        int open = query.moves().waysFrom(grid, tile);
        if (parent == NONE || prunesNothing(tile)) {
            return tile == query.start() ? open & ~query.barred() : open;
        }
        int way = wayBetween(parent, tile);
        return open & (Ways.only(way) | naturalTurns(way) | forcedWays(tile, way));
    }

    /** The next jump point along a way: the goal, a tile with a forced neighbour, or one from which a natural turn finds either. */
    private int jump(int from, int way) {
        int tile = from;
        int length = 0;
        boolean isJumpPoint = false;
        while (!isJumpPoint && Ways.contains(query.moves().waysFrom(grid, tile), way)) {
            tile = grid.step(tile, way);
            length++;
            isJumpPoint = tile == goal
                    || forcedWays(tile, way) != Ways.NONE
                    || prunesNothing(tile)
                    || aTurnFindsOne(tile, way);
        }
        noteScan(from, way, length, tile);
        return isJumpPoint ? tile : NONE;
    }

    private boolean aTurnFindsOne(int tile, int way) {
        for (int turns = naturalTurns(way); turns != Ways.NONE; turns = Ways.withoutFirst(turns)) {
            if (jump(tile, Ways.first(turns)) != NONE) {
                return true;
            }
        }
        return false;
    }

    /** The turns that a path may take on open floor: a diagonal's two parts or, with no diagonals, up and down from a row. */
    private int naturalTurns(int way) {
        if (Ways.isDiagonal(way)) {
            return Ways.partsOf(way);
        }
        return !diagonals && Ways.isHorizontal(way) ? Ways.sidesOf(way) : Ways.NONE;
    }

    /** A side is forced if it is open here and was a wall one tile back. So is the diagonal between it and straight on. */
    private int forcedWays(int tile, int way) {
        if (naturalTurns(way) != Ways.NONE) {
            return Ways.NONE;
        }
        int behind = grid.step(tile, Ways.opposite(way));
        int sides = Ways.sidesOf(way) & grid.exits(tile) & ~grid.exits(behind);
        if (sides == Ways.NONE || !diagonals) {
            return sides;
        }
        int halfLeft = Ways.contains(sides, Ways.leftOf(way)) ? Ways.only(Ways.halfLeftOf(way)) : Ways.NONE;
        int halfRight = Ways.contains(sides, Ways.rightOf(way)) ? Ways.only(Ways.halfRightOf(way)) : Ways.NONE;
        return sides | (grid.ways(tile) & (halfLeft | halfRight));
    }

    private void noteScan(int from, int way, int length, int end) {
        scanned += length;
        if (watcher != null && length > 0) {
            watcher.accept(new Scan(from, way, length, end, forcedWays(end, way)));
        }
    }

    /**
     * Pruning takes the tiles round about to be alike. They are not beside mud, at a tunnel's mouth, beside a start with a barred
     * way or under faulty moves, so such a tile is a jump point with every way open.
     */
    public boolean prunesNothing(int tile) {
        return isUneven && isNearUnevenFloor(tile);
    }

    private boolean isNearUnevenFloor(int tile) {
        boolean found = query.moves().isFaulty()
                || (grid.isOnEdge(tile) && grid.wrap() != Wrap.NONE)
                || isMudOrBarredStart(tile);
        for (int way = 0; way < Ways.COUNT && !found; way++) {
            found = grid.step(tile, way) >= 0 && isMudOrBarredStart(grid.step(tile, way));
        }
        return found;
    }

    private boolean isMudOrBarredStart(int tile) {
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
