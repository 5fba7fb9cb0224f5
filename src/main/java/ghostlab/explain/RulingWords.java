package ghostlab.explain;

import ghostlab.maze.Tile;
import ghostlab.search.Node;
import ghostlab.search.Query;
import ghostlab.search.TraceMarker;
import ghostlab.search.Strategy;
import java.util.function.UnaryOperator;

/** Why a step in somebody's search was right or wrong. */
public final class RulingWords {
    private RulingWords() {}

    public static String of(TraceMarker.Ruling ruling, Query query, Strategy strategy) {
        UnaryOperator<Tile> written = tile -> strategy.convention().translate(query.grid(), tile);
        Node best = ruling.best();
        Node chosen = ruling.chosen();
        Tile tile = written.apply(ruling.tile());
        Tile better = best == null ? null : written.apply(best.tile());
        if (ruling.kind() == TraceMarker.Ruling.Kind.NOT_BEST && best != null && chosen != null) {
            return Words.about(
                    "ruling.not-best",
                    strategy.algorithm().frontier,
                    tile,
                    SearchWords.value(strategy, chosen),
                    better,
                    SearchWords.value(strategy, best),
                    best.parent() == null ? null : written.apply(best.parent()));
        }
        String verdict = Words.about("ruling", ruling.kind(), tile, better);
        boolean wrongStart = ruling.step() == 1 && !ruling.isRight();
        return wrongStart
                ? verdict + " " + Words.of("ruling.start", better, Words.about("coordinates", strategy.convention()))
                : verdict;
    }
}
