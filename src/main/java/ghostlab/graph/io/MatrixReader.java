package ghostlab.graph.io;

import ghostlab.files.TextTable;
import ghostlab.graph.Edge;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a table with the nodes' names along its top and down its side, and a cost wherever there is an edge. */
final class MatrixReader {
    private static final Pattern NO_EDGE = Pattern.compile("(?i)|0([.,]0*)?|-|x|inf\\w*|∞");

    private MatrixReader() {}

    /** The corner's cell may be missing. */
    private static List<String> namesAlongTheTop(List<TextTable.Row> rows) {
        List<String> top = rows.get(0).cells();
        return top.subList(Math.min(top.size(), rows.get(1).cells().get(0).equals(top.get(0)) ? 0 : 1), top.size());
    }

    /** The rows may be only the first few. */
    static boolean isOne(List<TextTable.Row> rows) {
        if (rows.size() < 3) {
            return false;
        }
        List<String> names = namesAlongTheTop(rows);
        return names.size() >= rows.size() - 1
                && Set.copyOf(names).size() == names.size()
                && names.stream().allMatch(name -> name.matches("\\p{L}.*"))
                && IntStream.range(1, rows.size())
                        .allMatch(row -> rows.get(row).cells().get(0).equals(names.get(row - 1)));
    }

    static void read(List<TextTable.Row> rows, GraphBuilder graph) {
        List<String> names = namesAlongTheTop(rows);
        names.forEach(name -> graph.vertex(name, rows.get(0).line()));
        for (int from = 0; from + 1 < rows.size(); from++) {
            TextTable.Row row = rows.get(from + 1);
            if (row.cells().size() > names.size() + 1) {
                throw graph.refuse(row.line(), "this row has more cells than there are names along the top");
            }
            for (int to = 0; to + 1 < row.cells().size(); to++) {
                if (!NO_EDGE.matcher(row.cells().get(to + 1)).matches()) {
                    graph.edge(from, to, new GraphBuilder.Text(row.cells().get(to + 1), row.line()));
                }
            }
        }
        Set<Edge> edges = Set.copyOf(graph.edges);
        graph.directed |= !edges.stream().allMatch(edge -> edges.contains(edge.reversed()));
        graph.edges.removeIf(edge -> !graph.directed && edge.from() > edge.to());
        graph.notes.add("this is taken as a matrix of costs from each row to each column, with 0 for no edge");
    }
}
