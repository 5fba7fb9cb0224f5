package ghostlab.lab.paths.study;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers ready to be charted or exported.
 *
 * @param settings everything that the numbers depend on
 * @param series points, or for a histogram just the x values, or for a method its figures as y values
 * @param rows the same numbers for a CSV file
 */
public record Study(
        Kind kind, String settings, List<Series> series, List<String> columns, List<List<@Nullable Object>> rows) {
    public enum Kind {
        EXPANSIONS,
        SHARE,
        OPEN_LIST,
        GROWTH,
        METHODS
    }

    @SuppressWarnings("ArrayRecordComponent") // Up to a million points, which are charted and never compared.
    public record Series(String name, double[] x, double[] y) {}
}
