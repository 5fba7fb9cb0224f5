package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;

/** Reads the XML that AIspace's search applet saves. Its edges go one way. */
final class AiSpaceReader {
    private final GraphBuilder graph;
    private final Map<String, Integer> byIndex = new HashMap<>();
    private final List<Map<String, Text>> edges = new ArrayList<>();

    private AiSpaceReader(GraphBuilder graph) {
        this.graph = graph;
    }

    static void read(String text, GraphBuilder graph) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // A document type could name other files to read.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        AiSpaceReader reader = new AiSpaceReader(graph);
        graph.directed = true;
        int blank = StringUtils.countMatches(text.substring(0, Math.max(0, text.indexOf('<'))), '\n');
        try {
            reader.readElements(factory.createXMLStreamReader(new StringReader(text.stripLeading())), blank);
        } catch (XMLStreamException failure) {
            Location where = failure.getLocation();
            String problem = String.valueOf(failure.getMessage()).replaceFirst("(?s).*Message: ", "");
            int line = where == null ? 1 : Math.max(1, where.getLineNumber());
            throw graph.refuse(blank + line, "the XML is broken: " + problem);
        }
        if (graph.size() == 0) {
            throw new BadInputException(
                    graph.source + ": there is no <NODE> in this file; the XML that opens is AIspace's, for search");
        }
        reader.edges.forEach(
                edge -> graph.edge(reader.end(edge, "STARTINDEX"), reader.end(edge, "ENDINDEX"), edge.get("COST")));
    }

    private void readElements(XMLStreamReader xml, int linesAbove) throws XMLStreamException {
        Map<String, Text> fields = new HashMap<>();
        String open = "";
        while (xml.hasNext()) {
            int event = xml.next();
            int line = linesAbove + xml.getLocation().getLineNumber();
            if (event == XMLStreamConstants.START_ELEMENT) {
                open = xml.getLocalName();
                fields = open.matches("NODE|EDGE") ? new HashMap<>(Map.of("", new Text(open, line))) : fields;
            } else if (event == XMLStreamConstants.CHARACTERS && !xml.isWhiteSpace()) {
                fields.put(open, new Text(xml.getText().strip(), line));
                graph.teaches =
                        open.equals("SHORT") ? Names.shortened(xml.getText().strip(), 400) : graph.teaches;
            } else if (event == XMLStreamConstants.END_ELEMENT
                    && xml.getLocalName().equals("NODE")) {
                addNode(fields);
            } else if (event == XMLStreamConstants.END_ELEMENT
                    && xml.getLocalName().equals("EDGE")) {
                edges.add(fields);
            }
        }
    }

    private Text field(Map<String, Text> fields, String name) {
        Text element = fields.getOrDefault("", new Text("element", 1));
        return Optional.ofNullable(fields.get(name))
                .orElseThrow(
                        () -> graph.refuse(element.line(), "this <" + element.value() + "> has no <" + name + ">"));
    }

    private void addNode(Map<String, Text> fields) {
        Text name = field(fields, "NAME");
        int before = graph.size();
        int vertex = graph.vertex(name.value(), name.line());
        if (vertex < before || byIndex.put(field(fields, "INDEX").value(), vertex) != null) {
            throw graph.refuse(name.line(), "another node has the name or the index of " + Names.quote(name.value()));
        }
        Optional.ofNullable(fields.get("HEURISTICVALUE")).ifPresent(h -> graph.h(vertex, h));
        if (fields.containsKey("XPOS")) {
            Text x = field(fields, "XPOS");
            graph.place(vertex, x.value(), field(fields, "YPOS").value(), false, x.line());
        }
        String type = fields.containsKey("TYPE") ? field(fields, "TYPE").value() : "";
        if (type.equals("GOAL")) {
            graph.goals.add(name);
        } else if (type.equals("START")) {
            if (graph.start != null) {
                graph.notes.add("several nodes are starts, and the last, " + name.value() + ", is used");
            }
            graph.start = name;
        }
    }

    private int end(Map<String, Text> edge, String name) {
        Text index = field(edge, name);
        return Optional.ofNullable(byIndex.get(index.value()))
                .orElseThrow(() -> graph.refuse(index.line(), "no node has the index " + Names.quote(index.value())));
    }
}
