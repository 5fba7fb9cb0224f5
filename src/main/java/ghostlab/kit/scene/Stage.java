package ghostlab.kit.scene;

import ghostlab.dice.Dice;
import ghostlab.game.GameState;
import ghostlab.ghost.steering.Decision;
import ghostlab.search.Problem;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A scene, built and ready to be shown, read for figures or asked about. */
public interface Stage {
    int WHOLE_SEARCH = -1;

    /** Which kind of scene it is, as after {@code lab:}. */
    String kind();

    /** The value of a named figure, as a lesson would write it. */
    String figure(FigureName name);

    /** How a figure comes about, in words. */
    String explain(FigureName name);

    /** The same maze and settings, with everyone somewhere else. */
    Stage redrawn(Dice dice);

    /** Whether a redrawn scene is too easy for a question. */
    default boolean isTrivialFor(Question question) {
        return false;
    }

    /** The search in view, at the step shown; null if there is none. */
    default @Nullable SearchStep search() {
        return null;
    }

    /** What is clicked to answer. */
    default Problem.Noun noun() {
        return Problem.Noun.TILE;
    }

    /** The game as its script leaves it, if it is one. */
    default Optional<GameState> game() {
        return Optional.empty();
    }

    /** The decision that the selected ghost is acting on. */
    default @Nullable Decision decision() {
        return null;
    }

    /** In words, how that decision's target was built, or with {@code exit} how its exit was chosen. */
    default String explainDecision(boolean exit) {
        return "";
    }

    default boolean hasPlayToWatch() {
        return false;
    }

    /** A search after some expansions, or all of them. */
    static SearchStep after(Trace trace, int expansions) {
        return expansions == WHOLE_SEARCH ? trace.finished() : trace.after(expansions);
    }
}
