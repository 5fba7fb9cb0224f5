package ghostlab.search;

import java.util.Comparator;
import java.util.stream.Stream;

/** A problem whose successors are pushed so that they leave a queue or a stack in alphabetical order. */
public final class AlphabeticalMoves extends ForwardingProblem {
    private final boolean lastFirst;

    private AlphabeticalMoves(Problem original, boolean lastFirst) {
        super(original);
        this.lastFirst = lastFirst;
    }

    /** The problem itself, unless the strategy's ties are alphabetical. */
    public static Problem ifWanted(Problem problem, Strategy strategy) {
        return strategy.ties() == Ties.ALPHABETICAL
                ? new AlphabeticalMoves(problem, strategy.algorithm().frontier == Algorithm.FrontierKind.STACK)
                : problem;
    }

    @Override
    public Move[] moves(int state) {
        Comparator<Move> byName = (a, b) -> compareNames(a.from(state), b.from(state));
        return Stream.of(original.moves(state))
                .sorted(lastFirst ? byName.reversed() : byName)
                .toArray(Move[]::new);
    }
}
