package ghostlab.files;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table for a gradebook. A cell is text, a number or null. */
public record Sheet(List<String> columns, List<List<@Nullable Object>> rows) {
    public static List<@Nullable Object> row(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }

    /** The rows that wait for a person. */
    public List<Integer> waiting() {
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).get(columns.indexOf("score")) == null)
                .boxed()
                .toList();
    }
}
