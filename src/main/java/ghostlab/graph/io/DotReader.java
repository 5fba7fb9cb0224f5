package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.graph.Graph;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/** Reads Graphviz DOT. */
final class DotReader {
    private static final Pattern H_IN_LABEL =
            Pattern.compile("(?:(?:\\\\n|\\b)h\\s*(?:\\([^()]*\\))?\\s*[=:]\\s*|\\((?=[\\d.]+\\)$))(-?[\\d.]+)");

    /** A number, perhaps with what it is in front or a unit behind. */
    private static final Pattern COST_IN_LABEL =
            Pattern.compile("(?i)^\\s*(?:(?:c|w|d|cost|weight)\\s*[=:]\\s*)?(\\S*\\d)(?:\\s+\\p{L}+|k?m|min|s)?\\s*$");

    private static final Pattern LINE_OF_FAILURE = Pattern.compile("line (\\d+):");

    private final GraphBuilder graph;
    private final DotTokens tokens;
    private final Map<Integer, Map<String, GraphBuilder.Text>> ofVertices = new TreeMap<>();

    private DotReader(String text, GraphBuilder graph) {
        this.graph = graph;
        tokens = new DotTokens(text, graph);
    }

    static void read(String text, GraphBuilder graph) {
        DotReader reader = new DotReader(text, graph);
        // A first pass finds any fault of grammar, so that the second is never handed half a statement.
        parse(new DOTEventDrivenImporter(false, false), reader.tokens.respelt(), text, graph);
        parse(reader.importer(), reader.tokens.respelt(), text, graph);
        reader.ofVertices.forEach(reader::describe);
    }

    private static void parse(DOTEventDrivenImporter importer, String respelt, String text, GraphBuilder graph) {
        try {
            importer.importInput(new StringReader(respelt));
        } catch (ImportException failure) {
            if (failure.getCause() instanceof BadInputException refusal) {
                throw refusal;
            }
            Matcher where = LINE_OF_FAILURE.matcher(String.valueOf(failure.getMessage()));
            int line = where.find() ? Integer.parseInt(where.group(1)) : 1;
            throw graph.refuse(
                    line,
                    String.valueOf(failure.getMessage()).contains("<EOF>'")
                            ? "the file ends too soon; a } or a ] is missing"
                            : Names.quote(text.lines()
                                            .skip(line - 1L)
                                            .findFirst()
                                            .orElse("")
                                            .strip()) + " is not DOT; an edge is written as in A -> B [label=5]");
        }
    }

    private DOTEventDrivenImporter importer() {
        DOTEventDrivenImporter importer = new DOTEventDrivenImporter(false, false);
        importer.addGraphAttributeConsumer((name, value) -> {
            if (name.startsWith("a")) {
                describeGraph(DotTokens.name(name), tokens.value(value.getValue()));
            }
        });
        importer.addVertexWithAttributesConsumer(this::note);
        importer.addVertexAttributeConsumer((key, value) -> note(key.getFirst(), Map.of(key.getSecond(), value)));
        importer.addEdgeWithAttributesConsumer((ends, attributes) -> {
            for (int from : tokens.vertices(ends.getFirst())) {
                tokens.vertices(ends.getSecond()).forEach(to -> addEdge(from, to, texts(attributes)));
            }
        });
        return importer;
    }

    private Map<String, GraphBuilder.Text> texts(Map<String, Attribute> attributes) {
        Map<String, GraphBuilder.Text> texts = new HashMap<>();
        attributes.forEach((name, value) -> texts.put(DotTokens.name(name), tokens.value(value.getValue())));
        return texts;
    }

    private void note(String word, Map<String, Attribute> attributes) {
        tokens.vertices(word)
                .forEach(vertex -> ofVertices
                        .computeIfAbsent(vertex, none -> new HashMap<>())
                        .putAll(texts(attributes)));
    }

    private void describeGraph(String name, GraphBuilder.Text text) {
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

    private void addEdge(int from, int to, Map<String, GraphBuilder.Text> attributes) {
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

    private void describe(int vertex, Map<String, GraphBuilder.Text> attributes) {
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
