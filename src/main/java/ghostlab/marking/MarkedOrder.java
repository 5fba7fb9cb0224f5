package ghostlab.marking;

import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Instance;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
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
        int[] places = IntStream.range(0, order.kept())
                .map(order.placeAt())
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
                best = longest > places.length
                        ? new MarkedOrder(form, marker, fault, -1, "")
                        : new MarkedOrder(
                                form,
                                marker,
                                fault,
                                order.placeAt().applyAsInt(longest - 1),
                                order.nameAt().apply(longest - 1));
            }
        }
        return Objects.requireNonNull(best);
    }

    public boolean passes() {
        return fault == null;
    }
}
