package ghostlab.replay;

import ghostlab.files.Progress;
import ghostlab.game.Command;
import ghostlab.game.Event;
import ghostlab.game.Game;
import ghostlab.game.GameListener;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.game.Ticks;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A way in which the player could have stayed alive, found by playing the game on from a junction, or from where he stood still.
 *
 * @param state the game as he came to that tile
 * @param taken the way that he went, or null if he stood still, or was caught before he left the tile
 */
public record Escape(GameState state, @Nullable Direction taken, Direction instead) {
    /** He has got away if he is still alive this long after the tick at which he died. */
    public static final int GRACE_TICKS = 3 * Ticks.PER_SECOND;

    public static final int LOOK_BACK_TICKS = 10 * Ticks.PER_SECOND;

    /** While he stands still, he is given another chance this often. */
    private static final int STANDING_TICKS = Ticks.PER_SECOND / 4;

    /** The game each time that the player entered a tile before a death, the latest first. It leaves the cursor at the death. */
    public static List<GameState> stepsBefore(Timeline timeline, Event death) {
        int first = timeline.branch().events(death.tick() - LOOK_BACK_TICKS, death.tick()).stream()
                .filter(event -> event.kind() == Event.Kind.START || event.kind() == Event.Kind.CHANGE)
                .mapToInt(Event::tick)
                .max()
                .orElse(death.tick() - LOOK_BACK_TICKS);
        timeline.seek(first);
        List<GameState> steps = new ArrayList<>(List.of(timeline.state().copy()));
        while (timeline.tick() < death.tick()) {
            timeline.advance();
            if (!timeline.state().playerTile().equals(steps.get(0).playerTile())
                    || timeline.tick() - steps.get(0).tick() >= STANDING_TICKS) {
                steps.add(0, timeline.state().copy());
            }
        }
        return steps;
    }

    /** The latest escape from a junction or a standstill. It tries every way on at each later tile, but turns back again only in a dead end. */
    public static Optional<Escape> latest(List<GameState> steps, Event death, Progress progress) {
        Game engine = new Game(steps.get(0).setup(), GameListener.NOBODY);
        int until = death.tick() + GRACE_TICKS;
        Direction taken = null;
        for (int at = 0; at < steps.size(); at++) {
            GameState state = steps.get(at);
            double share = (double) at / steps.size();
            Grid grid = state.field().grid();
            int tile = grid.index(state.playerTile());
            Tile later = steps.get(Math.max(0, at - 1)).playerTile();
            taken = later.equals(state.playerTile()) ? taken : grid.directionBetween(tile, grid.index(later));
            // He also had a choice wherever he stood still, as at a wall, and then every way was a new one.
            boolean stood =
                    at + 1 < steps.size() && steps.get(at + 1).playerTile().equals(state.playerTile());
            boolean couldChoose = stood || Integer.bitCount(grid.exits(tile)) > 2;
            int ways = couldChoose && state.phase() == Phase.PLAYING ? grid.exits(tile) : 0;
            for (Direction way : Direction.ALL) {
                boolean isNew = way.isIn(ways) && (way != taken || stood);
                if (isNew && survives(engine.resumedFrom(state), way, until, () -> progress.reached(share))) {
                    return Optional.of(new Escape(state, stood ? null : taken, way));
                }
            }
        }
        return Optional.empty();
    }

    /** Depth-first search over the player's turns. */
    private static boolean survives(Game game, Direction way, int until, Runnable mayCancel) {
        mayCancel.run();
        GameState state = game.state();
        Tile from = state.playerTile();
        game.apply(new Command.Steer(way));
        while (state.phase() == Phase.PLAYING
                && state.tick() < until
                && state.playerTile().equals(from)) {
            game.advance();
        }
        if (state.phase() != Phase.PLAYING || state.tick() >= until) {
            return state.phase() != Phase.DYING;
        }
        int exits = state.field().grid().exits(state.field().grid().index(state.playerTile()));
        int onward = Integer.bitCount(exits) > 1 ? exits & ~way.opposite().bit() : exits;
        for (Direction next : Direction.ALL) {
            if (next.isIn(onward) && survives(game.resumedFrom(state), next, until, mayCancel)) {
                return true;
            }
        }
        return false;
    }
}
