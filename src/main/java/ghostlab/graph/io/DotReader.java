package ghostlab.graph.io;

import ghostlab.files.Names;
import ghostlab.graph.Graph;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a graph from Graphviz DOT. */
record DotReader(GraphBuilder graph) implements DotDrawing.Reader {
    private static final Pattern OPENING = Pattern.compile(
            "(?is)(?:[\\s\\h]++|//[^\\n]*+|#[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/)*+(?:strict\\s++)?(?:di)?graph\\b(?!\\h*+[=:])[^{\\n]*+\\s*+\\{");
    private static final Pattern H_IN_LABEL =
            Pattern.compile("(?:(?:\\\\n|\\b)h\\s*(?:\\([^()]*\\))?\\s*[=:]\\s*|\\((?=[\\d.]+\\)$))(-?[\\d.]+)");

    /** A number, perhaps with what it is in front or a unit behind. */
    private static final Pattern COST_IN_LABEL =
            Pattern.compile("(?i)(?:(?:c|w|d|cost|weight)\\s*[=:]\\s*)?(\\S*\\d)(?:\\s+\\p{L}+|k?m|min|s)?");

    private static final Pattern NUMBER_IN_TEXT = Pattern.compile("(?<![\\p{L}\\d_])\\d");

    /** Graphviz has a {@code start} of its own, which seeds the layout. */
    private static final Pattern LAYOUT_SEED = Pattern.compile("\\d+|(regular|self|random)\\d*");

    static final List<String> COSTS = List.of("weight", "label", "cost", "xlabel", "taillabel", "headlabel");
    static final List<String> PERHAPS_COSTS = List.of("w", "len", "length", "dist", "distance", "value");
    private static final String EXAMPLE = "\n  A -> B [label=5]\n  B -> C [label=2]";

    static boolean recognises(String text) {
        return OPENING.matcher(text).lookingAt();
    }

    static void read(String text, GraphBuilder graph) {
        graph.example = EXAMPLE;
        graph.leftOut.or(DotDrawing.read(text, graph, new DotReader(graph)));
        Text start = graph.start;
        if (start != null && isLayoutSeed(start, graph)) {
            graph.start = null;
        }
    }

    static boolean isLayoutSeed(Text start, GraphBuilder graph) {
        return LAYOUT_SEED.matcher(start.value()).matches() && !graph.has(start.value());
    }

    @Override
    public void describeGraph(String name, Text text) {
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
    public void addEdge(int from, int to, DotAttributes attributes) {
        Text cost = costIn(attributes);
        if (cost == null) {
            refuseOtherNumbers(attributes);
        }
        String way = graph.directed ? attributes.valueOf("dir") : "";
        if (!way.equals("back")) {
            graph.edge(from, to, cost);
        }
        if (way.equals("back") || way.equals("both") || way.equals("none")) {
            graph.edge(to, from, cost);
        }
    }

    /** To Graphviz a weight is how straight to draw an edge, so one that differs from the label settles nothing. */
    private @Nullable Text costIn(DotAttributes attributes) {
        Text cost = null;
        String costName = "";
        for (String name : COSTS) {
            Text found = (name.equals("weight")
                            ? attributes.get(name)
                            : attributes.drawn(name).flatMap(DotReader::numberIn))
                    .orElse(null);
            if (found != null && cost == null) {
                cost = found;
                costName = name;
            } else if (found != null && cost != null && graph.cost(found) != graph.cost(cost)) {
                throw graph.refuseWithExample(
                        found.line(),
                        "this edge's " + costName + " is " + cost.value() + " and its " + name + " is " + found.value()
                                + ", and either could be its cost");
            }
        }
        return cost;
    }

    private static Optional<Text> numberIn(Text label) {
        Matcher cost = COST_IN_LABEL.matcher(label.value());
        return cost.matches() && Graph.isNumber(cost.group(1))
                ? Optional.of(new Text(cost.group(1), label.line()))
                : Optional.empty();
    }

    /** An edge with a number on it is unlikely to be meant to cost 1. */
    private void refuseOtherNumbers(DotAttributes attributes) {
        for (String name : Stream.concat(COSTS.stream(), PERHAPS_COSTS.stream()).toList()) {
            Text text = attributes.drawn(name).orElse(null);
            if (text != null && NUMBER_IN_TEXT.matcher(text.value()).find()) {
                throw graph.refuseWithExample(
                        text.line(),
                        "this edge has no cost, but its " + name + " " + Names.quote(text.value())
                                + " may be meant as one");
            }
        }
    }

    @Override
    public void describe(int vertex, DotAttributes attributes) {
        attributes.get("label").ifPresent(label -> graph.labels.put(vertex, label.value()));
        attributes
                .get("h")
                .or(() -> attributes.get("label").flatMap(this::estimateIn))
                .or(() -> attributes.get("xlabel").flatMap(this::estimateIn))
                .ifPresent(h -> graph.h(vertex, h));
        attributes.get("pos").ifPresent(pos -> {
            String[] parts = (pos.value().replace("!", "") + ",").split(",", -1);
            graph.place(vertex, parts[0], parts[1], true, pos.line());
        });
    }

    private Optional<Text> estimateIn(Text label) {
        Matcher h = H_IN_LABEL.matcher(label.value());
        if (!h.find()) {
            return Optional.empty();
        }
        if (h.group().startsWith("(")) {
            graph.notes.add("a number in brackets in a node's label is taken as its h");
        }
        return Optional.of(new Text(h.group(1), label.line()));
    }
}
