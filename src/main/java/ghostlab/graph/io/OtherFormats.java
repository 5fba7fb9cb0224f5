package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Formats for graphs that we do not read. They are refused by name, since some of their lines would pass for edges. */
final class OtherFormats {
    private static final int CHARACTERS_LOOKED_AT = 4000;

    private record Format(String name, Pattern mark) {
        Format(String name, String mark) {
            this(name, Pattern.compile("(?im)" + mark));
        }
    }

    private static final List<Format> FORMATS = List.of(
            new Format("GraphML", "<graphml\\b"),
            new Format("GEXF", "<gexf\\b"),
            new Format("GML", "^\\h*graph\\s*+\\[\\s*+\\w+ [^=]"),
            new Format("DIMACS", "^p (sp|edge|col|max|min) +\\d+ +\\d+"),
            new Format("Pajek", "^\\*vertices\\b"),
            new Format("Matrix Market", "^%%MatrixMarket"),
            new Format("TSPLIB", "^(NODE_COORD_SECTION|EDGE_WEIGHT_TYPE)"),
            new Format(
                    "JSON with lists of nodes and edges", "\"(nodes|vertices|edges|links)\"\\s*+:\\s*+\\[\\s*+[{\\[]"));

    private OtherFormats() {}

    private static Optional<Format> of(String text) {
        String head = text.substring(0, Math.min(text.length(), CHARACTERS_LOOKED_AT));
        return FORMATS.stream()
                .filter(format -> format.mark().matcher(head).find())
                .findFirst();
    }

    static boolean recognises(String text) {
        return of(text).isPresent();
    }

    static void refuse(String text, GraphBuilder graph) {
        of(text).ifPresent(format -> {
            throw new BadInputException(
                    graph.source + ": this is " + graph.withExample(format.name() + ", which GhostLab does not read"));
        });
    }
}
