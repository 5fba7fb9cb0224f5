package ghostlab.graph.io;

import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.Vertex;
import ghostlab.search.Cost;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.Collectors;

/** Writes a graph as DOT, which Graphviz draws and {@link GraphReader} reads back as it was. */
public final class DotWriter {
    private DotWriter() {}

    public static String write(GraphQuery query) {
        Graph graph = query.graph();
        StringBuilder dot = new StringBuilder(graph.isDirected() ? "digraph {\n" : "graph {\n");
        dot.append("  title=" + quoted(query.name()) + ";\n");
        dot.append(query.teaches().isEmpty() ? "" : "  teaches=" + quoted(query.teaches()) + ";\n");
        dot.append("  start=" + quoted(graph.name(query.start())) + ";\n");
        dot.append(
                "  goal=" + quoted(query.goals().stream().map(graph::name).collect(Collectors.joining(","))) + ";\n");
        for (Vertex vertex : graph.vertices()) {
            dot.append("  " + quoted(vertex.name()) + " [" + (graph.hasH() ? "h=" + Cost.exact(vertex.h()) + ", " : "")
                    + "pos=\"" + plain(vertex.x()) + "," + plain(-vertex.y()) + "\"];\n");
        }
        for (Edge edge : graph.edges()) {
            dot.append("  " + quoted(graph.name(edge.from())) + (graph.isDirected() ? " -> " : " -- ")
                    + quoted(graph.name(edge.to())) + " [label=" + Cost.exact(edge.cost()) + "];\n");
        }
        return dot.append("}\n").toString();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number)
                .setScale(Cost.DECIMALS, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    static String quoted(String text) {
        boolean bare = text.matches("[A-Za-z]\\w*") && !text.matches("(?i)strict|(di|sub)?graph|node|edge");
        return bare ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
