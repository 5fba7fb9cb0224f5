package ghostlab.marking;

import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Instance;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An order of expansions held against one form of an algorithm.
 *
 * @param marker left just before the first wrong step
 * @param fault that step, or null if there is none
 * @param wrongPlace the tile or node taken there, or -1
 * @param wrongName the same as it was written, or empty
 */
public record MarkedOrder(
        ConfiguredSearch form, TraceMarker marker, @Nullable Ruling fault, int wrongPlace, String wrongName) {
    /** The first form that the order passes in, or else the one that it follows longest. */
    public static MarkedOrder best(Order order, List<ConfiguredSearch> forms) {
        Instance instance = forms.get(0).instance();
        int[] places = IntStream.of(order.places())
                .map(place -> place >= 0 && instance.canStandOn(place) ? place : TraceMarker.NO_STATE)
                .toArray();
        MarkedOrder best = null;
        int longest = 0;
        for (ConfiguredSearch form : forms) {
            TraceMarker marker = new TraceMarker(form);
            Ruling fault = marker.mark(places);
            if (fault == null) {
                return new MarkedOrder(form, marker, null, -1, "");
            }
            if (fault.step() > longest) {
                longest = fault.step();
                boolean endsEarly = longest > places.length;
                int place = endsEarly ? -1 : order.placeAt().applyAsInt(longest - 1);
                String name = endsEarly ? "" : order.nameAt().apply(longest - 1);
                best = new MarkedOrder(form, marker, fault, place, name);
            }
        }
        return Objects.requireNonNull(best);
    }

    public boolean passes() {
        return fault == null;
    }

    /** The order with the start in front of it, if it begins with one of the start's successors. Otherwise the order as it is. */
    public static Order completed(Order order, List<ConfiguredSearch> forms) {
        ConfiguredSearch search = forms.get(0);
        int start = search.problem().start();
        boolean beginsBeside = order.kept() > 0
                && Stream.of(search.problem().moves(start))
                        .map(move -> search.problem().place(move.from(start)))
                        .anyMatch(place -> place == order.placeAt().applyAsInt(0));
        return beginsBeside && order.placeAt().applyAsInt(0) != search.problem().place(start)
                ? order.afterStart(search)
                : order;
    }
}
