package ghostlab.game;

import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.steering.Exit;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.search.loop.Searcher;
import java.util.Objects;
import java.util.Optional;

/** "Which way will the ghost go?", as the guessing game and lessons both ask it. */
public record ExitQuestion(Decision decision) {
    public enum Mark {
        RIGHT,
        /** It lost only on a tie-break. */
        TIED,
        /** The dice could as well have given it. */
        POSSIBLE,
        WRONG
    }

    /** The question about a ghost, if it is about to choose at a junction and no reversal will overrule it. */
    public static Optional<ExitQuestion> about(Ghost ghost) {
        return Optional.ofNullable(ghost.decision())
                .filter(next -> next.atJunction() && !ghost.willReverse())
                .map(ExitQuestion::new);
    }

    public Direction answer() {
        return Objects.requireNonNull(decision.choice());
    }

    /** Whether nobody could work the answer out. */
    public boolean isLeftToDice() {
        return decision.steering().rollsDice();
    }

    /** The exit that a click on a tile picks. */
    public Optional<Direction> exitAt(Tile tile) {
        return decision.exits().stream()
                .filter(exit -> exit.isOffered() && exit.tile().equals(tile))
                .map(Exit::direction)
                .findFirst();
    }

    public Mark mark(Direction guess) {
        if (isLeftToDice()) {
            return decision.exit(guess).isAllowed() ? Mark.POSSIBLE : Mark.WRONG;
        }
        return guess == answer() ? Mark.RIGHT : decision.tiesWithChoice(guess, new Searcher()) ? Mark.TIED : Mark.WRONG;
    }
}
