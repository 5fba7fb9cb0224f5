package ghostlab.play.session;

import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.kit.words.Words;
import java.util.Optional;

/**
 * Quick play to a tick that is still to come. A pellet eaten on the way holds the waves up, so the ticks are counted by their
 * clock, and it ends in the wave that the timeline showed there.
 */
final class Skip {
    private final int lastTick;
    private int waveTicks;

    Skip(GameState state, int lastTick) {
        this.lastTick = lastTick;
        int held = state.frightLeft()
                + state.freezeLeft()
                + (state.phase() == Phase.READY ? Phase.READY.ticks - state.ticksInPhase() : 0);
        waveTicks = Math.max(0, lastTick - state.tick() - held);
    }

    static boolean canGoOn(GameState state) {
        return state.phase() == Phase.READY || state.phase() == Phase.PLAYING;
    }

    /** Plays a tick. If that was the last, says why. */
    Optional<String> advance(LiveGame game) {
        GameState state = game.state();
        waveTicks -= state.phase() == Phase.PLAYING && state.frightLeft() == 0 && state.freezeLeft() == 0 ? 1 : 0;
        game.advanceByAutopilot();
        boolean arrived = state.tick() >= lastTick && waveTicks <= 0;
        return arrived || !game.timeline().canAdvance() || !canGoOn(state)
                ? Optional.of(Words.of(arrived ? "status.skipped" : "status.skip-cut"))
                : Optional.empty();
    }
}
