package ghostlab.graph.io;

import ghostlab.files.Names;
import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a table of edges has what.
 *
 * @param cost -1 if it has no such column
 * @param type Gephi's column of Directed and Undirected, or -1
 */
record EdgeColumns(int from, int to, int cost, int type, int width) {
    static final EdgeColumns USUAL = new EdgeColumns(0, 1, 2, -1, 3);

    private static final Pattern FROM =
            Pattern.compile("(?i)from|source|src|origin|tail|u|start|(node|city|vertex) ?[1a]");
    private static final Pattern TO =
            Pattern.compile("(?i)to|target|dst|dest(ination)?|head|v|end|(node|city|vertex) ?[2b]");
    private static final Pattern COST = Pattern.compile("(?i)(cost|weight|dist(ance)?|length|km|time)\\b.*|w");
    private static final Pattern TYPE = Pattern.compile("(?i)type");
    private static final Pattern NO_COST = Pattern.compile("(?i)|type|id|label|name");

    private static int first(Pattern heading, List<String> cells) {
        return IntStream.range(0, cells.size())
                .filter(at -> heading.matcher(cells.get(at)).matches())
                .findFirst()
                .orElse(-1);
    }

    /** The columns, if a row is a header. */
    static Optional<EdgeColumns> under(TextTable.Row row) {
        List<String> cells = row.cells();
        int from = first(FROM, cells);
        int to = first(TO, cells);
        if (from < 0
                || to < 0
                || cells.stream().anyMatch(Graph::isNumber)
                || (cells.size() == 2 && !cells.get(0).matches("(?i)from|source|src|node ?1"))) {
            return Optional.empty();
        }
        boolean onlyOneLeft = cells.size() == 3
                && from + to == 1
                && !NO_COST.matcher(cells.get(2)).matches();
        return Optional.of(
                new EdgeColumns(from, to, onlyOneLeft ? 2 : first(COST, cells), first(TYPE, cells), cells.size()));
    }

    /** Refuses a header that leaves it open which column is the cost. */
    void requireOneCost(TextTable.Row header, TextTable.Row first, GraphBuilder graph) {
        List<String> rivals = IntStream.range(0, Math.min(width, first.width()))
                .filter(at -> at != from && at != to && Graph.isNumber(first.cell(at)))
                .mapToObj(header::cell)
                .filter(cost < 0 ? NO_COST.asMatchPredicate().negate() : COST.asMatchPredicate())
                .map(Names::quote)
                .toList();
        if (rivals.size() > (cost < 0 ? 0 : 1)) {
            throw graph.refuse(
                    header.line(),
                    "the cost could be in the column " + String.join(" or ", rivals)
                            + "; call that column cost, and remove or rename any other, as in\n  from,to,cost\n  A,B,5");
        }
    }
}
