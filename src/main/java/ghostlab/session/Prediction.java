package ghostlab.session;

import ghostlab.explain.ExitQuestion;
import ghostlab.explain.Words;
import ghostlab.game.Ghost;
import ghostlab.ghost.steering.Decision;
import ghostlab.maze.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guessing game: stop before a junction, let the class pick an exit, then reveal. */
public final class Prediction {
    /** A junction that is left to dice, or to a reversal, makes no question. */
    private static final int MOST_JUNCTIONS_PASSED = 12;

    private final LiveGame game;
    private final Playhead playhead;
    private boolean on;
    private @Nullable Decision question;
    private String verdict = "";
    private int asked;
    private int right;

    Prediction(LiveGame game, Playhead playhead) {
        this.game = game;
        this.playhead = playhead;
        game.onNewMoment(this::drop);
        playhead.pauseToAsk(this::askIfDue);
    }

    public boolean isOn() {
        return on;
    }

    public void setOn(boolean wanted) {
        on = wanted;
        asked = 0;
        right = 0;
        drop();
        if (on && playhead.isPaused() && !askIfDue()) {
            for (int junctions = 0; junctions < MOST_JUNCTIONS_PASSED && question == null; junctions++) {
                playhead.stepDecision(true);
            }
        }
        game.announce();
    }

    /** Asks if a ghost on show has just decided at a junction, by reason rather than by dice. */
    private boolean askIfDue() {
        for (Ghost ghost : on ? game.state().ghosts() : List.<Ghost>of()) {
            Decision decision = ExitQuestion.about(ghost)
                    .filter(exit -> !exit.isLeftToDice())
                    .map(ExitQuestion::decision)
                    .orElse(null);
            boolean onShow = game.viewOptions().allGhosts()
                    || ghost.id() == game.viewOptions().selected();
            if (onShow && decision != null && decision.tick() == game.state().tick()) {
                game.focus(ghost.id());
                question = decision;
                return true;
            }
        }
        return false;
    }

    public void answer(Direction guess) {
        Decision decision = question;
        if (decision == null) {
            return;
        }
        ExitQuestion.Mark mark = new ExitQuestion(decision).mark(guess);
        asked++;
        right += mark == ExitQuestion.Mark.WRONG ? 0 : 1;
        question = null;
        verdict = Words.about("predict", mark, guess, decision.choice(), right, asked);
        playhead.stop(Words.of("status.decision", decision.ghost()));
        game.announce();
    }

    void drop() {
        question = null;
        verdict = "";
    }

    /** The decision being guessed at, if any. */
    public @Nullable Decision question() {
        return question;
    }

    /** How the last guess did, until the game moves on. */
    public String verdict() {
        return verdict;
    }
}
