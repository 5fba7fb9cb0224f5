package ghostlab.graph.io;

import ghostlab.files.Names;
import ghostlab.graph.Graph;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a graph from Graphviz DOT. */
final class DotReader implements DotParser.Reader {
    private static final Pattern H_IN_LABEL =
            Pattern.compile("(?:(?:\\\\n|\\b)h\\s*(?:\\([^()]*\\))?\\s*[=:]\\s*|\\((?=[\\d.]+\\)$))(-?[\\d.]+)");

    /** A number, perhaps with what it is in front or a unit behind. */
    private static final Pattern COST_IN_LABEL =
            Pattern.compile("(?i)^\\s*(?:(?:c|w|d|cost|weight)\\s*[=:]\\s*)?(\\S*\\d)(?:\\s+\\p{L}+|k?m|min|s)?\\s*$");

    private final GraphBuilder graph;

    private DotReader(GraphBuilder graph) {
        this.graph = graph;
    }

    static void read(String text, GraphBuilder graph) {
        DotParser.read(text, graph, new DotReader(graph));
    }

    @Override
    public void describeGraph(String name, GraphBuilder.Text text) {
        switch (name) {
            case "start" -> graph.start = text;
            case "goal", "goals" -> graph.goals.add(text);
            case "title" -> graph.title = Names.shortened(text.value(), Graph.MAX_NAME);
            case "teaches" -> graph.teaches = Names.shortened(text.value(), 400);
            default -> {
                /* The rest is about how Graphviz draws it. */
            }
        }
    }

    @Override
    public void addEdge(int from, int to, Map<String, GraphBuilder.Text> attributes) {
        GraphBuilder.Text cost = attributes.containsKey("weight")
                ? attributes.get("weight")
                : Stream.of("label", "cost", "xlabel", "taillabel", "headlabel")
                        .map(attributes::get)
                        .filter(Objects::nonNull)
                        .map(text -> new GraphBuilder.Text(
                                COST_IN_LABEL.matcher(text.value()).replaceFirst("$1"), text.line()))
                        .filter(text -> Graph.isNumber(text.value()))
                        .findFirst()
                        .orElse(null);
        GraphBuilder.Text arrows = attributes.get("dir");
        String way = arrows == null || !graph.directed ? "forward" : arrows.value();
        if (!way.equals("back")) {
            graph.edge(from, to, cost);
        }
        if (way.matches("back|both|none")) {
            graph.edge(to, from, cost);
        }
    }

    @Override
    public void describe(int vertex, Map<String, GraphBuilder.Text> attributes) {
        for (String name : List.of("label", "xlabel")) {
            GraphBuilder.Text label = attributes.get(name);
            Matcher h = H_IN_LABEL.matcher(label == null ? "" : label.value());
            if (label != null && h.find()) {
                boolean used = attributes.putIfAbsent("h", new GraphBuilder.Text(h.group(1), label.line())) == null;
                if (used && h.group().startsWith("(")) {
                    graph.notes.add("a number in brackets in a node's label is taken as its h");
                }
            }
        }
        Optional.ofNullable(attributes.get("label")).ifPresent(label -> graph.labels.put(vertex, label.value()));
        Optional.ofNullable(attributes.get("h")).ifPresent(h -> graph.h(vertex, h));
        Optional.ofNullable(attributes.get("pos")).ifPresent(pos -> {
            String[] parts = (pos.value().replace("!", "") + ",").split(",", -1);
            graph.place(vertex, parts[0], parts[1], true, pos.line());
        });
    }
}
