package ghostlab.graph.io;

import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a square table with a cost wherever there is an edge. The nodes' names may be along its top and down its side. */
final class MatrixReader {
    private static final Pattern NO_EDGE = Pattern.compile("(?i)|0([.,]0*)?|-|x|inf\\w*|∞");

    /** A maze that is written in numbers seldom has more kinds of cell. */
    private static final int MOST_CODES_OF_A_MAZE = 5;

    private MatrixReader() {}

    /** The corner's cell may be missing. */
    private static List<String> namesAlongTheTop(List<TextTable.Row> rows) {
        List<String> top = rows.get(0).cells();
        return top.subList(Math.min(top.size(), rows.get(1).cell(0).equals(top.get(0)) ? 0 : 1), top.size());
    }

    static boolean isOne(List<TextTable.Row> rows) {
        return hasNames(rows) || (isBare(rows) && rows.get(0).width() == rows.size());
    }

    /** Whether it could be no maze. The rows may be only the first few. */
    static boolean isPlainlyOne(List<TextTable.Row> rows) {
        if (!isBare(rows)) {
            return hasNames(rows);
        }
        long codes =
                rows.stream().flatMap(row -> row.cells().stream()).distinct().count();
        return codes > (isSymmetric(rows) ? 2 : MOST_CODES_OF_A_MAZE);
    }

    private static boolean isSymmetric(List<TextTable.Row> rows) {
        return IntStream.range(0, rows.size()).allMatch(y -> {
            TextTable.Row row = rows.get(y);
            return IntStream.range(0, y)
                    .allMatch(x -> row.cell(x).equals(rows.get(x).cell(y)));
        });
    }

    private static boolean hasNames(List<TextTable.Row> rows) {
        if (rows.size() < 3) {
            return false;
        }
        List<String> names = namesAlongTheTop(rows);
        return names.size() >= rows.size() - 1
                && Set.copyOf(names).size() == names.size()
                && (names.stream().allMatch(name -> name.matches("\\p{L}.*"))
                        || rows.get(0).cell(0).isEmpty())
                && IntStream.range(1, rows.size())
                        .allMatch(row -> rows.get(row).cell(0).equals(names.get(row - 1)));
    }

    /** Only costs, with no edge from any node to itself. */
    private static boolean isBare(List<TextTable.Row> rows) {
        int width = rows.size() < 3 ? 0 : rows.get(0).width();
        return width >= Math.max(3, rows.size())
                && IntStream.range(0, rows.size()).allMatch(at -> {
                    List<String> cells = rows.get(at).cells();
                    return cells.size() == width
                            && isNoEdge(cells.get(at))
                            && cells.stream().allMatch(cell -> Graph.isNumber(cell) || isNoEdge(cell));
                });
    }

    private static boolean isNoEdge(String cell) {
        return NO_EDGE.matcher(cell).matches();
    }

    static void read(List<TextTable.Row> rows, GraphBuilder graph) {
        int margin = hasNames(rows) ? 1 : 0;
        List<String> names = margin == 1
                ? namesAlongTheTop(rows)
                : IntStream.range(0, rows.size()).mapToObj(Integer::toString).toList();
        if (margin == 0 && rows.size() == 3) {
            throw graph.refuse(
                    rows.get(0).line(),
                    "these could be three edges, or the matrix of a graph of three nodes; put a line 'from to cost'"
                            + " above edges, and names round a matrix, as in\n  ,A,B,C\n  A,0,4,9");
        }
        names.forEach(name -> graph.vertex(name, rows.get(0).line()));
        for (int from = 0; from + margin < rows.size(); from++) {
            TextTable.Row row = rows.get(from + margin);
            if (row.width() > names.size() + margin) {
                throw graph.refuse(row.line(), "this row has more cells than there are names along the top");
            }
            for (int to = 0; to + margin < row.width(); to++) {
                if (!isNoEdge(row.cell(to + margin))) {
                    graph.edge(from, to, new Text(row.cell(to + margin), row.line()));
                }
            }
        }
        graph.directed |= !graph.hasEveryOpposite();
        graph.edges.removeIf(edge -> !graph.directed && edge.from() > edge.to());
        graph.notes.add("this is taken as a matrix of costs from each row to each column, with 0 for no edge"
                + (margin == 0 ? "; its nodes are numbered from 0" : ""));
    }
}
