package ghostlab.kit.words;

import ghostlab.files.Names;
import ghostlab.problem.ConfiguredSearch;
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

    /** {@code taken} is what the step took, as the student wrote it. */
    public static String of(Ruling ruling, String taken, ConfiguredSearch search) {
        Strategy strategy = search.strategy();
        Function<@Nullable Node, String> name =
                node -> node == null ? "" : search.problem().name(node.state());
        Node best = ruling.best();
        Node chosen = ruling.chosen();

        if (ruling.kind() == Ruling.Kind.NOT_BEST && best != null && chosen != null) {
            return Words.about(
                    "ruling.not-best",
                    strategy.algorithm().frontier,
                    taken,
                    SearchWords.value(strategy, chosen),
                    name.apply(best),
                    SearchWords.value(strategy, best),
                    name.apply(ruling.bestFrom()));
        }
        boolean onGraph = search.onMaze() == null;
        String verdict = onGraph && ruling.kind() == Ruling.Kind.NOT_A_STATE
                ? Words.of("ruling.not-a-node", Names.quote(taken))
                : Words.about(search.problem().noun(), "ruling", ruling.kind(), taken, name.apply(best));
        boolean wrongStart = ruling.step() == 1 && !ruling.isRight();
        String coordinates = onGraph ? "" : Words.about("coordinates", search.convention());
        return wrongStart ? (verdict + " " + Words.of("ruling.start", name.apply(best), coordinates)).strip() : verdict;
    }

    /** Which of its algorithm's textbook forms a strategy is. */
    public static String form(ConfiguredSearch search) {
        Strategy strategy = search.strategy();
        String test = Words.about("form", strategy.goalTest());
        return strategy.algorithm() == Algorithm.DFS || strategy.repeats() == Repeats.REOPEN
                ? test + "; " + Words.about(search.problem().noun(), "form", strategy.repeats())
                : test;
    }
}
