package ghostlab.graph.io;

import ghostlab.files.TextTable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What any typed list may have among its lines: comments, the start, the goals, h values and a mark at its end. */
final class TypedLines {
    private static final Pattern COMMENT = Pattern.compile("^(#|//|%).*|\\s(#|//)\\s.*");
    private static final Pattern END = Pattern.compile("(?i)(start|goals?)\\s*[:=]\\s*(.+)");
    private static final Pattern H = Pattern.compile("h\\s*\\((.+)\\)\\s*[=:]?\\s*(\\S+)");
    private static final int LONGEST = 100_000;
    private static final int LINES_LOOKED_AT = 60;

    private final GraphBuilder graph;

    /** A name and its h in each row. */
    final PackedRows estimates = new PackedRows();

    TypedLines(GraphBuilder graph) {
        this.graph = graph;
    }

    /** As much of a text as it takes to tell its form. */
    static String head(String text) {
        return String.join("\n", text.lines().limit(LINES_LOOKED_AT).toList());
    }

    /** The lines that say something, without their comments. */
    Iterable<Text> of(String text) {
        return () -> {
            int[] number = {0};
            Stream<Text> lines = text.lines()
                    .map(raw -> bare(raw, ++number[0]))
                    .takeWhile(line -> !line.value().equalsIgnoreCase("END OF INPUT"));
            return lines.filter(line -> !line.value().isEmpty()).iterator();
        };
    }

    private Text bare(String raw, int number) {
        if (raw.length() > LONGEST) {
            throw graph.refuse(number, "this line is past the limit of 100,000 characters; write one edge to a line");
        }
        String line = raw.replace('\u00A0', ' ').strip();
        return new Text(COMMENT.matcher(line).replaceFirst("").strip(), number);
    }

    static boolean namesAnEnd(Text line) {
        return END.matcher(line.value()).matches();
    }

    /** Takes a line that names the start or goals, or gives an h. Says whether it was one. */
    boolean take(Text line) {
        Matcher end = END.matcher(line.value());
        if (end.matches()) {
            Text names = new Text(end.group(2), line.line());
            if (end.group(1).equalsIgnoreCase("start")) {
                graph.start = names;
            } else {
                graph.goals.add(names);
            }
            return true;
        }
        Matcher h = H.matcher(line.value());
        return h.matches() && estimates.add(new TextTable.Row(line.line(), List.of(h.group(1), h.group(2))));
    }
}
