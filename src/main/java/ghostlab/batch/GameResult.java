package ghostlab.batch;

import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.game.StateHash;
import ghostlab.maze.Tile;
import java.util.List;

/**
 * How one game went.
 *
 * @param ticks the time on the game's clock, which the limit and survival both go by
 * @param playTicks those in which the actors moved
 * @param deaths where each life was lost
 */
public record GameResult(
        long seed,
        int ticks,
        int playTicks,
        int score,
        int level,
        int levelsBegun,
        int levelsCleared,
        long searches,
        long expanded,
        String hash,
        Ending ended,
        List<Tile> deaths) {
    public enum Ending {
        GAME_OVER,
        /** Stopped while the player still had lives. */
        MAX_TICKS
    }

    public static GameResult of(GameState state, List<Tile> deaths) {
        int level = state.level().number();
        int begun = level - state.setup().level() + 1;
        int cleared = state.phase() == Phase.LEVEL_CLEAR ? begun : begun - 1;
        return new GameResult(
                state.setup().seed(),
                state.tick(),
                state.playTicks(),
                state.score(),
                level,
                begun,
                cleared,
                state.searches(),
                state.expanded(),
                StateHash.of(state),
                state.phase() == Phase.GAME_OVER ? Ending.GAME_OVER : Ending.MAX_TICKS,
                List.copyOf(deaths));
    }
}
