package ghostlab.workbench;

import ghostlab.explain.Words;
import ghostlab.game.Ghost;
import ghostlab.ghost.Decision;
import ghostlab.maze.Direction;
import ghostlab.search.Searcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guessing game: stop before a junction, let the class pick an exit, then reveal. */
public final class Prediction {
    private final Workbench bench;
    private final Searcher searcher = new Searcher();
    private boolean on;
    private @Nullable Decision question;
    private String verdict = "";
    private int asked;
    private int right;

    Prediction(Workbench bench) {
        this.bench = bench;
    }

    public boolean isOn() {
        return on;
    }

    public void setOn(boolean wanted) {
        on = wanted;
        asked = 0;
        right = 0;
        drop();
        bench.announce();
    }

    /** Asks if a ghost on show has just decided at a junction, by reason rather than by dice. */
    boolean askIfDue() {
        for (Ghost ghost : on ? bench.state().ghosts() : List.<Ghost>of()) {
            Decision decision = ghost.decision();
            boolean onShow =
                    bench.scene().allGhosts() || ghost.id() == bench.scene().selected();
            if (onShow
                    && decision != null
                    && decision.tick() == bench.state().tick()
                    && decision.atJunction()
                    && !decision.steering().rollsDice()
                    && !ghost.willReverse()) {
                bench.focus(ghost.id());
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
        bench.transport().stop(Words.of("status.decision", decision.ghost()));
        bench.announce();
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
