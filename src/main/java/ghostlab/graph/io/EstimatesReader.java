package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Reads h values: a name and a number to a line, or a dictionary of them. */
final class EstimatesReader {
    private EstimatesReader() {}

    static void read(String source, String raw, GraphBuilder graph) {
        String text = raw.lines().collect(Collectors.joining("\n"));
        List<TextTable.Row> rows =
                DictionaryReader.onlyOneOfNumbers(source, text).orElseGet(() -> rowsOf(source, text));
        if (rows.isEmpty()) {
            throw new BadInputException(source + ": there are no h values here; write a name and a number to a line");
        }
        add(source, rows, graph);
    }

    private static List<TextTable.Row> rowsOf(String source, String text) {
        // A dictionary with no quotation marks gets a line for each entry.
        String table = (text.strip().matches("(\\w+ *= *)?\\{.*}")
                        ? text.replaceAll("^.*\\{|}", "").replaceAll("(?<=\\d), *(?=\\D)", "\n")
                        : text)
                .replaceAll(
                        "(?m)^\\h*(?:h\\h*\\((.+)\\)|[\"']?([^:=\\n#]+?)[\"']?)\\h*[:=]\\h*([-\\d.,]*\\d),?\\h*$",
                        "\"$1$2\" $3")
                .replaceAll("(?m)^\\h*[{}]\\h*$", "");
        EdgeRows list = new EdgeRows(table, new GraphBuilder(source));
        List<TextTable.Row> rows = list.rows;
        rows.addAll(list.typed.estimates);
        boolean headed = !rows.isEmpty() && rows.get(0).cells().stream().noneMatch(cell -> cell.matches("[-\\d.,]+"));
        return rows.subList(headed ? 1 : 0, rows.size());
    }

    /** Each row ends in the h, and the cells before it are a name. */
    static void add(String source, List<TextTable.Row> rows, GraphBuilder graph) {
        if (rows.isEmpty()) {
            return;
        }
        Graph names = graph.names();
        BitSet given = new BitSet();
        for (TextTable.Row row : rows) {
            int last = row.width() - 1;
            String h = row.cell(last);
            int vertex = BadInputException.naming(source + ", line " + row.line(), () -> {
                if (last == 0 || (graph.has(h) && !Graph.isNumber(h))) {
                    throw new BadInputException(row.quoted() + " is not a name and its h, nor an edge with its cost");
                }
                Graph.parseCost(h, "h");
                return names.require(String.join(" ", row.cells().subList(0, last)));
            });
            if (given.get(vertex)) {
                throw BadInputException.atLine(source, row.line(), names.name(vertex) + " has an h already");
            }
            given.set(vertex);
            graph.h(vertex, new Text(h, row.line()));
        }
    }
}
