package ghostlab.experiment;

import ghostlab.batch.GameResult;
import ghostlab.game.Ticks;

/** What is measured of each game in an experiment. */
public enum Measure {
    /** Seconds on the game's clock, pauses included, as the limit counts them. */
    SURVIVAL,
    SCORE,
    /** The levels cleared, as a percentage of those and the one on which the game ended. */
    CLEARED,
    /** Tiles that the ghosts expanded for each second of play. */
    WORK;

    /** Whether a game that is stopped at the limit would have come to more. */
    boolean growsWithTime() {
        return this != WORK;
    }

    public double of(GameResult game) {
        double seconds = (double) game.playTicks() / Ticks.PER_SECOND;
        return switch (this) {
            case SURVIVAL -> (double) game.ticks() / Ticks.PER_SECOND;
            case SCORE -> game.score();
            case CLEARED -> 100.0 * game.levelsCleared() / (game.levelsCleared() + 1);
            case WORK -> seconds == 0 ? 0 : game.expanded() / seconds;
        };
    }
}
