package ghostlab.session;

import ghostlab.explain.Words;
import ghostlab.game.Ghost;
import ghostlab.ghost.steering.Decision;
import ghostlab.maze.Direction;
import ghostlab.search.Searcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guessing game: stop before a junction, let the class pick an exit, then reveal. */
public final class Prediction {
    private final PlaySession session;
    private final Searcher searcher = new Searcher();
    private boolean on;
    private @Nullable Decision question;
    private String verdict = "";
    private int asked;
    private int right;

    Prediction(PlaySession session) {
        this.session = session;
    }

    public boolean isOn() {
        return on;
    }

    public void setOn(boolean wanted) {
        on = wanted;
        asked = 0;
        right = 0;
        drop();
        session.announce();
    }

    /** Asks if a ghost on show has just decided at a junction, by reason rather than by dice. */
    boolean askIfDue() {
        for (Ghost ghost : on ? session.state().ghosts() : List.<Ghost>of()) {
            Decision decision = ghost.decision();
            boolean onShow =
                    session.scene().allGhosts() || ghost.id() == session.scene().selected();
            if (onShow
                    && decision != null
                    && decision.tick() == session.state().tick()
                    && decision.atJunction()
                    && !decision.steering().rollsDice()
                    && !ghost.willReverse()) {
                session.focus(ghost.id());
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
        boolean tied = decision.tiesWithChoice(guess, searcher);
        asked++;
        right += guess == decision.choice() || tied ? 1 : 0;
        question = null;
        verdict = Words.of(
                guess == decision.choice() ? "predict.right" : tied ? "predict.tied" : "predict.wrong",
                guess,
                decision.choice(),
                right,
                asked);
        session.playhead().stop(Words.of("status.decision", decision.ghost()));
        session.announce();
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
