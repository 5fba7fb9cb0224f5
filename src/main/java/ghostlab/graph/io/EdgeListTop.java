package ghostlab.graph.io;

import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds where the edges begin in a list with no header: below a title, and below the counts of its nodes and edges. */
record EdgeListTop(List<TextTable.Row> rows, GraphBuilder graph) {
    private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
    private static final Pattern OF_PLACES =
            Pattern.compile("(?i).*\\b(x\\W+y|lat\\w*\\W+lo?n\\w*|lo?n\\w*\\W+lat\\w*)\\W*");

    /** The rows that are edges. */
    static List<TextTable.Row> skip(List<TextTable.Row> rows, GraphBuilder graph) {
        List<TextTable.Row> untitled = new EdgeListTop(rows, graph).belowTitle();
        return new EdgeListTop(untitled, graph).belowCounts();
    }

    static boolean isCounts(TextTable.Row row) {
        return row.cells().stream().allMatch(COUNT.asMatchPredicate());
    }

    private List<TextTable.Row> from(int first) {
        return rows.subList(first, rows.size());
    }

    /** The names in the first two columns, up to a few more than a graph may have. */
    private Set<String> namesFrom(int first) {
        Set<String> names = new HashSet<>();
        for (TextTable.Row row : from(first)) {
            if (names.size() <= Graph.MAX_VERTICES) {
                names.addAll(row.cells().subList(0, Math.min(2, row.width())));
            }
        }
        return names;
    }

    private List<TextTable.Row> belowTitle() {
        if (rows.size() < 2 || !EdgeListReader.hasCost(rows.get(1))) {
            return rows;
        }
        TextTable.Row top = rows.get(0);
        List<String> cells = top.cells();
        if (cells.size() == 2
                || isCounts(top)
                || cells.stream().skip(2).anyMatch(cell -> cell.matches(".*\\d.*"))
                || (cells.size() > 2 && cells.subList(0, 2).stream().anyMatch(namesFrom(1)::contains))) {
            return rows;
        }
        if (OF_PLACES.matcher(String.join(" ", cells)).matches()) {
            throw graph.refuseWithExample(top.line(), "these columns are the positions of nodes, and not edges");
        }
        graph.notes.add("line " + top.line() + " is taken as a heading");
        return from(1);
    }

    /** Numbers are taken as counts only if they are the right ones. */
    private List<TextTable.Row> belowCounts() {
        if (rows.size() < 2 || !isCounts(rows.get(0)) || rows.get(0).width() > 3) {
            return rows;
        }
        List<String> top = new ArrayList<>(rows.get(0).cells());
        int lines = 1;
        if (top.size() == 1 && rows.get(1).width() == 1 && isCounts(rows.get(1))) {
            top.addAll(rows.get(lines++).cells());
        }
        List<Integer> counts = top.stream().map(Integer::valueOf).toList();
        Set<String> names = namesFrom(lines);
        int edges = rows.size() - lines;
        if (rows.get(0).width() == 1 || (top.size() == 2 && EdgeListReader.hasCost(rows.get(1)))) {
            if (!counts.contains(edges) && (counts.size() > 1 || counts.get(0) < names.size())) {
                throw refuse("is neither an edge nor the counts of the " + names.size() + " nodes and " + edges
                        + " lines below it");
            }
        } else if (!mayBeCountsThoughLikeAnEdge(counts, names, edges)) {
            return rows;
        } else if (top.size() > 2 || counts.get(1) != edges || names.containsAll(top)) {
            throw refuse("could be an edge, or the counts of the nodes and edges; if it is an edge, put a line"
                    + " 'from to cost' above it, and if not, remove it");
        }
        graph.notes.add((lines == 1 ? "the first line is" : "the first two lines are") + " taken as counts");
        return from(lines);
    }

    /** A line or two more than the count would be a start and a goal below the edges. */
    private static boolean mayBeCountsThoughLikeAnEdge(List<Integer> counts, Set<String> names, int edges) {
        int nodes = counts.get(0);
        boolean coversNames = nodes >= names.size()
                && names.stream().allMatch(name -> !COUNT.matcher(name).matches() || Integer.parseInt(name) <= nodes);
        int extra = edges - counts.get(1);
        return coversNames
                && (extra == 0 || (nodes == names.size() && extra > 0 && extra <= 2 && counts.get(1) >= nodes));
    }

    private RuntimeException refuse(String problem) {
        return graph.refuseWithExample(rows.get(0).line(), rows.get(0).quoted() + " " + problem);
    }
}
