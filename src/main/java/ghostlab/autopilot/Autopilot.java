package ghostlab.autopilot;

import ghostlab.dice.Dice;
import ghostlab.game.Command;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import org.jspecify.annotations.Nullable;

/** Plays in one style. It holds only scratch memory, so it can pick a game up at any tick. Each thread needs its own. */
public final class Autopilot {
    /** It thinks on entering a tile, and again this often if it stays there; less often in mud, or it would dither. */
    private static final int TICKS_BETWEEN_THOUGHTS = 10;

    /** Streams below this belong to the ghosts. */
    private static final long FIRST_DICE_STREAM = 100;

    private final AgentKind style;
    private final FoodDistances food = new FoodDistances();
    private final ThreatMap threats = new ThreatMap();

    public Autopilot(AgentKind style) {
        this.style = style;
    }

    /** The turn to make before the next tick, or null to carry on. */
    public Command.@Nullable Steer turn(GameState state) {
        return style != AgentKind.IDLE && isTimeToThink(state)
                ? think(state, state.field().grid(), state.player().index())
                : null;
    }

    public static boolean isTimeToThink(GameState state) {
        int onTile = Math.min(state.tick() - state.player().enteredTileAt(), state.ticksInPhase());
        if (state.phase() != Phase.PLAYING || (onTile > 0 && onTile < TICKS_BETWEEN_THOUGHTS)) {
            return false;
        }
        return onTile
                        % (TICKS_BETWEEN_THOUGHTS
                                * state.field().grid().cell(state.player().index()).cost)
                == 0;
    }

    private Command.@Nullable Steer think(GameState state, Grid grid, int tile) {
        if (style != AgentKind.RANDOM) {
            food.survey(state, style == AgentKind.CAREFUL);
        }
        if (style == AgentKind.CAREFUL) {
            threats.survey(state);
        }
        Dice dice = Dice.stream(state.setup().seed(), FIRST_DICE_STREAM + state.tick());
        Direction best = state.player().wish();
        Direction back = state.playerFacing().opposite();
        long bestWorth = Long.MIN_VALUE;
        for (int left = grid.exits(tile); left != 0; left &= left - 1) {
            Direction exit = Direction.ALL.get(Integer.numberOfTrailingZeros(left));
            // The low digits break ties: never back if another way is as good, and otherwise by dice.
            long worth = 2048L * worth(state, grid.step(tile, exit)) + (exit == back ? 0 : 1024) + dice.roll(1024);
            if (worth > bestWorth) {
                best = exit;
                bestWorth = worth;
            }
        }
        return best == state.player().wish() ? null : new Command.Steer(best);
    }

    private long worth(GameState state, int next) {
        return switch (style) {
            case CAREFUL -> threats.worthOfStepTo(state, next, food);
            case GREEDY -> -food.stepsFrom(state, next);
            case RANDOM, IDLE -> 0;
        };
    }
}
