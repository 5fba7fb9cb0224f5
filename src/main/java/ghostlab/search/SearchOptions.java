package ghostlab.search;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What someone asked for. A setting left null takes the default for whichever query it meets, and one that the
 * algorithm has no use for is ignored.
 *
 * @param weight in hundredths
 */
public record SearchOptions(
        Algorithm algorithm,
        @Nullable Heuristic heuristic,
        @Nullable Ties ties,
        int weight,
        Variant variant) {
    public static final int DEFAULT_WEIGHT = 200;
    public static final int MAX_WEIGHT = 10_000;

    public static SearchOptions of(Algorithm algorithm) {
        return new SearchOptions(algorithm, null, null, DEFAULT_WEIGHT, Variant.STANDARD);
    }

    /** Reads a weight such as 1.5. */
    public static int parseWeight(String text) {
        if (text.strip().matches("\\d{1,3}([.,]\\d{1,2})?")) {
            int weight = new BigDecimal(text.strip().replace(',', '.'))
                    .movePointRight(2)
                    .intValueExact();
            if (weight <= MAX_WEIGHT) {
                return weight;
            }
        }
        throw new BadInputException(Names.quote(text) + " is not a weight from 0 to 100 with at most two decimals");
    }

    public Strategy strategyFor(Query query, Convention convention) {
        Heuristic estimate = !algorithm.usesH
                ? Heuristic.ZERO
                : heuristic != null ? heuristic : Heuristic.defaultFor(query.grid(), query.moves());
        Ties usual = estimate == Heuristic.ZERO || convention != Convention.GHOSTLAB ? Ties.OLDEST : Ties.LOW_H;
        return new Strategy(
                algorithm,
                estimate,
                ties != null ? ties : usual,
                algorithm == Algorithm.WEIGHTED_ASTAR ? weight : Strategy.PLAIN_WEIGHT,
                convention,
                variant.fits(algorithm) ? variant : Variant.STANDARD);
    }
}
