package ghostlab.adversarial;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pac-Man by the turn-based rules of Berkeley's second project. Agent 0 is Pac-Man, and each ghost is an agent after him. */
public final class TurnMaze implements TurnGame<TurnMaze.Position, TurnMaze.Action> {
    private static final int SCARED_MOVES = 40;

    /** In the order in which they are tried, which decides ties and alpha-beta's counts. */
    public enum Action {
        LEFT(-1, 0),
        STOP(0, 0),
        RIGHT(1, 0),
        UP(0, -1),
        DOWN(0, 1);

        final int dx;
        final int dy;

        Action(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        boolean reverses(Action other) {
            return dx == -other.dx && dy == -other.dy;
        }
    }

    private static final List<Action> ACTIONS = List.of(Action.values());

    /** Its place is in half-tiles, since a scared ghost moves at half speed. */
    record Ghost(int x, int y, Action heading, int scared) {}

    /** The tiles emptied on the way to a position. It shares them with its parent, so a move copies no board. */
    record Eaten(int tile, @Nullable Eaten before) {
        static boolean has(@Nullable Eaten eaten, int tile) {
            return eaten != null && (eaten.tile == tile || has(eaten.before, tile));
        }
    }

    /** It never changes. */
    public static final class Position {
        private final int player;
        private final Ghost[] ghosts;
        private final @Nullable Eaten eaten;
        private final int dotsLeft;
        private final int score;
        private final boolean isOver;

        private Position(int player, Ghost[] ghosts, @Nullable Eaten eaten, int dotsLeft, int score, boolean isOver) {
            this.player = player;
            this.ghosts = ghosts;
            this.eaten = eaten;
            this.dotsLeft = dotsLeft;
            this.score = score;
            this.isOver = isOver;
        }
    }

    private final Grid grid;
    private final Position start;

    public TurnMaze(Grid grid, Tile player, List<Tile> ghosts) {
        this.grid = grid;
        start = new Position(
                grid.requireOpen(player, "Pac-Man's start"),
                ghosts.stream()
                        .map(tile -> new Ghost(2 * tile.x(), 2 * tile.y(), Action.STOP, 0))
                        .toArray(Ghost[]::new),
                null,
                (int) grid.tilesOf(Cell.DOT).count(),
                0,
                false);
    }

    @Override
    public Position start() {
        return start;
    }

    @Override
    public int agents() {
        return 1 + start.ghosts.length;
    }

    @Override
    public double value(Position position) {
        return position.score;
    }

    @Override
    public List<Action> actions(Position position, int agent) {
        if (position.isOver) {
            return List.of();
        }
        if (agent == 0) {
            return open(grid.x(position.player), grid.y(position.player), action -> true);
        }
        Ghost ghost = position.ghosts[agent - 1];
        if (ghost.x() % 2 != 0 || ghost.y() % 2 != 0) {
            return List.of(ghost.heading());
        }
        List<Action> ways = open(ghost.x() / 2, ghost.y() / 2, action -> action != Action.STOP);
        if (ways.size() > 1) {
            ways.removeIf(ghost.heading()::reverses);
        }
        // A ghost that is walled in must still take its turn.
        return ways.isEmpty() ? List.of(Action.STOP) : ways;
    }

    private List<Action> open(int x, int y, Predicate<Action> allowed) {
        List<Action> open = new ArrayList<>(ACTIONS.size());
        for (Action action : ACTIONS) {
            Tile next = new Tile(x + action.dx, y + action.dy);
            if (allowed.test(action) && grid.contains(next) && grid.cell(next).isOpen()) {
                open.add(action);
            }
        }
        return open;
    }

    @Override
    public Position result(Position position, int agent, Action action) {
        return agent == 0 ? movePlayer(position, action) : moveGhost(position, agent - 1, action);
    }

    private Position movePlayer(Position from, Action action) {
        int tile = from.player + action.dx + action.dy * grid.width();
        Cell food = Eaten.has(from.eaten, tile) ? Cell.FLOOR : grid.cell(tile);
        int dotsLeft = from.dotsLeft - (food == Cell.DOT ? 1 : 0);
        boolean won = food == Cell.DOT && dotsLeft == 0;
        Ghost[] ghosts = food == Cell.PELLET
                ? Stream.of(from.ghosts)
                        .map(ghost -> new Ghost(ghost.x(), ghost.y(), ghost.heading(), SCARED_MOVES))
                        .toArray(Ghost[]::new)
                : from.ghosts;
        Position to = new Position(
                tile,
                ghosts,
                food == Cell.DOT || food == Cell.PELLET ? new Eaten(tile, from.eaten) : from.eaten,
                dotsLeft,
                from.score - 1 + (food == Cell.DOT ? 10 : 0) + (won ? 500 : 0),
                won);
        for (int ghost = 0; ghost < ghosts.length; ghost++) {
            to = collide(to, ghost, won);
        }
        return to;
    }

    private Position moveGhost(Position from, int number, Action action) {
        Ghost ghost = from.ghosts[number];
        int stride = ghost.scared() > 0 ? 1 : 2;
        int x = ghost.x() + stride * action.dx;
        int y = ghost.y() + stride * action.dy;
        // Its last scared move ends on a tile: the one to the right, or above.
        Ghost moved = ghost.scared() == 1
                ? new Ghost(x + x % 2, y - y % 2, action, 0)
                : new Ghost(x, y, action, Math.max(0, ghost.scared() - 1));
        return collide(with(from, number, moved, 0, false), number, false);
    }

    private Position collide(Position position, int number, boolean won) {
        Ghost ghost = position.ghosts[number];
        int halfTilesApart =
                Math.abs(ghost.x() - 2 * grid.x(position.player)) + Math.abs(ghost.y() - 2 * grid.y(position.player));
        if (halfTilesApart > 1) {
            return position;
        }
        if (ghost.scared() > 0) {
            return with(position, number, start.ghosts[number], 200, position.isOver);
        }
        return won ? position : with(position, number, ghost, -500, true);
    }

    private static Position with(Position from, int number, Ghost ghost, int points, boolean isOver) {
        Ghost[] ghosts = from.ghosts.clone();
        ghosts[number] = ghost;
        return new Position(from.player, ghosts, from.eaten, from.dotsLeft, from.score + points, isOver);
    }
}
