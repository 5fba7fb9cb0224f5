package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/** Parses Graphviz DOT, and leaves what its attributes mean to a reader. The vertices are added to the builder. */
final class DotParser {
    private static final Pattern LINE_OF_FAILURE = Pattern.compile("line (\\d+):");

    interface Reader {
        void describeGraph(String name, GraphBuilder.Text text);

        void addEdge(int from, int to, Map<String, GraphBuilder.Text> attributes);

        /** Called last, for each vertex that has attributes. */
        void describe(int vertex, Map<String, GraphBuilder.Text> attributes);
    }

    private final Reader reader;
    private final DotTokens tokens;
    private final Map<Integer, Map<String, GraphBuilder.Text>> ofVertices = new TreeMap<>();

    private DotParser(String text, GraphBuilder graph, Reader reader) {
        this.reader = reader;
        tokens = new DotTokens(text, graph);
    }

    static void read(String text, GraphBuilder graph, Reader reader) {
        DotParser parser = new DotParser(text, graph, reader);
        // A first pass finds any fault of grammar, so that the second is never handed half a statement.
        parse(new DOTEventDrivenImporter(false, false), parser.tokens.respelt(), text, graph);
        parse(parser.importer(), parser.tokens.respelt(), text, graph);
        parser.ofVertices.forEach(reader::describe);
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
                reader.describeGraph(DotTokens.name(name), tokens.value(value.getValue()));
            }
        });
        importer.addVertexWithAttributesConsumer(this::note);
        importer.addVertexAttributeConsumer((key, value) -> note(key.getFirst(), Map.of(key.getSecond(), value)));
        importer.addEdgeWithAttributesConsumer((ends, attributes) -> {
            for (int from : tokens.vertices(ends.getFirst())) {
                tokens.vertices(ends.getSecond()).forEach(to -> reader.addEdge(from, to, texts(attributes)));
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
}
