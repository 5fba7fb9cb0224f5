package ghostlab.search;

import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows somebody else's order of expansions and judges each step. A tile is right if the algorithm could take it next
 * under some way of breaking ties and ordering neighbours.
 */
public final class TraceMarker {
    /**
     * The ruling on one step.
     *
     * @param chosen what the search knows of the tile, if it is open
     * @param best a tile that would have been right
     */
    public record Ruling(
            Kind kind,
            int step,
            Tile tile,
            @Nullable Node chosen,
            @Nullable Node best) {
        public enum Kind {
            RIGHT,
            GOAL,
            NOT_A_TILE,
            NOT_OPEN,
            ALREADY_CLOSED,
            NOT_BEST,
            AFTER_THE_END,
            UNFINISHED
        }

        public boolean isRight() {
            return kind == Kind.RIGHT || kind == Kind.GOAL;
        }
    }

    private final Query query;
    private final Strategy strategy;
    private final Estimator estimator;
    private final SearchTree tree = new SearchTree();
    private final NodeHeap frontier;
    private final BitSet closed = new BitSet();
    private int goalNode = SearchTree.NONE;
    private @Nullable Ruling fault;

    public TraceMarker(Query query, Strategy strategy) {
        if (strategy.algorithm() == Algorithm.ITERATIVE_DEEPENING || strategy.variant() == Variant.NO_CLOSED_SET) {
            throw new BadInputException(
                    "only a search that expands each tile once can be marked, so not iterative deepening or one with no closed set");
        }
        this.query = query;
        this.strategy = strategy;
        estimator = strategy.heuristic().toward(query.grid(), query.goal());
        tree.clear(query.grid().size());
        frontier = new NodeHeap(tree).cleared(strategy);
        frontier.add(tree.add(query.start(), SearchTree.NONE, 0), 0, estimator.from(query.start()));
    }

    public Query query() {
        return query;
    }

    public Strategy strategy() {
        return strategy;
    }

    /** Judges the next step of an order, unless an earlier one was wrong. */
    public void follow(Tile tile) {
        if (fault == null) {
            Ruling ruling = expand(tile);
            fault = ruling.isRight() ? null : ruling;
        }
    }

    /** The first wrong step of the order that was followed, or null. It may or may not end with the goal. */
    public @Nullable Ruling firstFault() {
        if (fault != null) {
            return fault;
        }
        int goal = tree.nodeAt(query.goal());
        boolean finished = isOver() || (goal >= 0 && ties(goal, best()));
        return finished ? null : ruling(Ruling.Kind.UNFINISHED, query.goalTile(), SearchTree.NONE);
    }

    /** Judges one step, and takes it if it is right. */
    public Ruling expand(Tile tile) {
        Grid grid = query.grid();
        int node = grid.cell(tile).isOpen() ? tree.nodeAt(grid.index(tile)) : SearchTree.NONE;
        if (isOver()) {
            return ruling(Ruling.Kind.AFTER_THE_END, tile, SearchTree.NONE);
        }
        if (node < 0) {
            return ruling(
                    grid.cell(tile).isOpen() ? Ruling.Kind.NOT_OPEN : Ruling.Kind.NOT_A_TILE, tile, SearchTree.NONE);
        }
        if (closed.get(node) || !ties(node, best())) {
            return ruling(closed.get(node) ? Ruling.Kind.ALREADY_CLOSED : Ruling.Kind.NOT_BEST, tile, node);
        }
        Ruling right = new Ruling(
                tree.tile[node] == query.goal() ? Ruling.Kind.GOAL : Ruling.Kind.RIGHT,
                tree.expanded + 1,
                tile,
                null,
                null);
        if (right.kind() == Ruling.Kind.GOAL) {
            goalNode = node;
        } else {
            closed.set(node);
            tree.expand(node);
            pushNeighbours(node);
        }
        return right;
    }

    /** For BFS and DFS, g counts moves. */
    private void pushNeighbours(int node) {
        Algorithm algorithm = strategy.algorithm();
        for (int ways = strategy.convention().inOrder(query.waysFrom(tree.tile[node]));
                ways != 0;
                ways = Convention.rest(ways)) {
            int neighbour = query.grid().step(tree.tile[node], Convention.first(ways));
            long g = tree.g[node]
                    + (algorithm.isBestFirst() ? Cost.ofMove(query.grid(), Convention.first(ways) >= 4, neighbour) : 1);
            int known = tree.nodeAt(neighbour);
            boolean again = known >= 0
                    && !closed.get(known)
                    && (algorithm.isBestFirst()
                            ? g < tree.g[known]
                            : algorithm == Algorithm.DFS && strategy.convention() != Convention.CS50);
            if (known < 0 || again) {
                frontier.add(tree.add(neighbour, node, g), g, estimator.from(neighbour));
            }
        }
    }

    private boolean ties(int node, int best) {
        return switch (strategy.algorithm().frontier) {
            case QUEUE -> tree.g[node] == tree.g[best];
            case STACK -> tree.parent[node] == tree.parent[best];
            case PRIORITY_LIST ->
                strategy.priority(tree.g[node], tree.h[node]) == strategy.priority(tree.g[best], tree.h[best]);
        };
    }

    /** The node that our own search would take now, or -1 if the frontier is empty. */
    private int best() {
        while (frontier.first() >= 0 && (closed.get(frontier.first()) || tree.isStale(frontier.first()))) {
            frontier.takeFirst();
        }
        return frontier.first();
    }

    public boolean isOver() {
        return goalNode != SearchTree.NONE || best() < 0;
    }

    private Ruling ruling(Ruling.Kind kind, Tile tile, int node) {
        Trace trace = step().trace();
        return new Ruling(
                kind,
                tree.expanded + (goalNode < 0 ? 1 : 2),
                tile,
                node < 0 ? null : trace.node(node),
                isOver() ? null : trace.node(best()));
    }

    /** The search as the steps so far have left it. */
    public SearchStep step() {
        int[] order = Arrays.copyOf(tree.expansions, tree.expanded);
        Trace trace = new Trace(query, strategy, tree, order, goalNode);
        return isOver() ? trace.finished() : trace.at(2 * tree.expanded);
    }
}
