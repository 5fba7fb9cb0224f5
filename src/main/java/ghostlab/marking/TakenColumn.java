package ghostlab.marking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The order in a trace table that has been typed in: the cell after each step's number.
 *
 * @param cells from step 1, without the empty rows at the end
 * @param otherLines whatever else stands under the header
 */
public record TakenColumn(List<String> cells, List<String> otherLines) {
    private static final Pattern HEADER = Pattern.compile(
            "(?i)\\W*+(?:step|#|no)?\\W*+(?:taken|expanded|current|node|tile)\\b.{0,40}?\\b(?:frontier|open|fringe|queue|stack)\\b");

    private static final String GAP = "[\\s|,;\"]*+";
    private static final Pattern ROW = Pattern.compile(GAP + "(?<step>\\d{1,4})(?!\\d)[.):]?" + GAP
            + "(?<cell>\\([^()]*+\\)|\\d++, ?\\d++|[^\\s|,;\"=(]++)?(?<value>\\s*+=)?");

    /** Empty unless the text has the table's header, or begins with its row 0. */
    public static Optional<TakenColumn> in(String text) {
        List<String> lines = filledLines(text);
        for (int at = 0; at < lines.size(); at++) {
            Matcher row = ROW.matcher(lines.get(at));
            boolean isRowZero =
                    at == 0 && row.lookingAt() && row.group("step").equals("0") && row.group("value") != null;
            if (isRowZero || HEADER.matcher(lines.get(at)).lookingAt()) {
                return Optional.of(under(lines.subList(at + 1, lines.size())));
            }
        }
        return Optional.empty();
    }

    /** The lines that have something on them, without the white space round it. */
    public static List<String> filledLines(String text) {
        return text.lines()
                .map(line -> line.replace('\u00A0', ' ').strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static TakenColumn under(List<String> lines) {
        List<String> cells = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (String line : lines) {
            Matcher row = ROW.matcher(line);
            int step = row.lookingAt() ? Integer.parseInt(row.group("step")) : -1;
            if (step == cells.size() + 1 && row.group("cell") != null && row.group("value") == null) {
                cells.add(row.group("cell"));
            } else if (step < 0 || (step > 0 && row.group("cell") != null)) {
                others.add(line);
            }
        }
        return new TakenColumn(cells, others);
    }
}
