package ghostlab.graph.io;

import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A node with its x and y, or with its h, has the shape of an edge. This finds such rows in a list with no header. */
final class PlaceRows {
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
    private static final Pattern SIGNED_OR_DECIMAL = Pattern.compile("-\\d[\\d.,]*+|\\d++[.,]\\d++");

    private PlaceRows() {}

    static void refuseAny(List<TextTable.Row> rows, GraphBuilder graph) {
        boolean numberedNodes = rows.stream().anyMatch(row -> Graph.isNumber(row.cell(0)));
        Optional<TextTable.Row> place = rows.stream()
                .filter(row -> row.width() <= 3 && isCoordinate(row, numberedNodes))
                .findFirst()
                .or(() -> rows.stream().findFirst().filter(any -> beginWithNumberedPlaces(rows)));
        if (place.isPresent()) {
            throw graph.refuseWithExample(
                    place.get().line(),
                    place.get().quoted() + " looks like a node with its "
                            + (place.get().width() == 2 ? "h" : "position")
                            + ", and not an edge; remove such lines, or if they are edges put a line 'from to cost' at the top");
        }
    }

    /** Whether the second cell is a number that no node would be called. */
    private static boolean isCoordinate(TextTable.Row row, boolean numberedNodes) {
        String second = row.cell(1);
        return numberedNodes
                ? SIGNED_OR_DECIMAL.matcher(second).matches()
                        && !SIGNED_OR_DECIMAL.matcher(row.cell(0)).matches()
                : Graph.isNumber(second);
    }

    /** Whether the first rows count up through every node, and are set apart from the rest or lead to no node. */
    private static boolean beginWithNumberedPlaces(List<TextTable.Row> rows) {
        int first = rows.isEmpty() ? -1 : whole(rows.get(0), 0);
        int count = 0;
        while (count < rows.size() && rows.get(count).width() == 3 && whole(rows.get(count), 0) == first + count) {
            count++;
        }
        if (count < 3 || first < 0 || first > 1) {
            return false;
        }
        int last = first + count - 1;
        boolean apart = count < rows.size()
                && rows.get(count).line() > rows.get(count - 1).line() + 1;
        long strays = rows.subList(0, count).stream()
                .filter(row -> whole(row, 1) > last + 1)
                .count();
        return (apart || 2 * strays > count)
                && rows.subList(count, rows.size()).stream()
                        .allMatch(row -> whole(row, 0) <= last && whole(row, 1) <= last);
    }

    private static int whole(TextTable.Row row, int column) {
        String cell = row.cell(column);
        return WHOLE.matcher(cell).matches() ? Integer.parseInt(cell) : -1;
    }
}
