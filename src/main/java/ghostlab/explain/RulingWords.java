package ghostlab.explain;

import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.marking.Ruling;
import ghostlab.search.trace.Node;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Why a step in somebody's search was right or wrong. */
public final class RulingWords {
    private RulingWords() {}

    /** {@code taken} is the tile that the step took, in our coordinates. */
    public static String of(Ruling ruling, Tile taken, GridSearch search) {
        Strategy strategy = search.strategy();
        Function<@Nullable Node, String> name =
                node -> node == null ? "" : search.problem().name(node.state());
        Node best = ruling.best();
        Node chosen = ruling.chosen();
        Tile tile = search.written(taken);
        if (ruling.kind() == Ruling.Kind.NOT_BEST && best != null && chosen != null) {
            return Words.about(
                    "ruling.not-best",
                    strategy.algorithm().frontier,
                    tile,
                    SearchWords.value(strategy, chosen),
                    name.apply(best),
                    SearchWords.value(strategy, best),
                    name.apply(ruling.bestFrom()));
        }
        String verdict = Words.about("ruling", ruling.kind(), tile, name.apply(best));
        boolean wrongStart = ruling.step() == 1 && !ruling.isRight();
        return wrongStart
                ? verdict + " "
                        + Words.of("ruling.start", name.apply(best), Words.about("coordinates", search.convention()))
                : verdict;
    }

    /** Which of its algorithm's textbook forms a strategy is. */
    public static String form(Strategy strategy) {
        String test = Words.about("form", strategy.goalTest());
        return strategy.algorithm() == Algorithm.DFS || strategy.repeats() == Repeats.REOPEN
                ? test + "; " + Words.about("form", strategy.repeats())
                : test;
    }
}
