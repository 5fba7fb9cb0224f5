package ghostlab.graph.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A dictionary that is written out in JSON or Python. Nothing is run.
 *
 * @param name what it is assigned to, or empty
 * @param json its text, with tuples as lists
 */
record Dictionary(String name, int line, String json) {
    private static final int MOST_IN_A_FILE = 50;
    private static final JsonFactory PYTHON_TOO = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .build();

    /** Long strings are passed over, since an example in one is no part of the program. */
    private static final Pattern OPENING = Pattern.compile(
            "(?s:\"\"\".*?\"\"\"|'''.*?''')|(?:\\A(?:\\s++|(?:#|//|```).*+)*+|(?m:^)\\h*+(?<script>(?:const|let|var) )?(?<name>[\\w.]++)\\h*+(?::[^=\\n]*+)?=[\\s\\\\]*+(?:\\w++\\(\\s*+)?)(?<brace>\\{)");

    /** In Python, a key with no quotation marks is a variable, as in a search's own {@code {start: 0}}. */
    private static final Pattern VARIABLE = Pattern.compile("[\\s(]*+[\\p{L}_]");

    private static final Pattern PIECE =
            Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|(?:#|//).*+|[(){}]|\\bNone\\b");

    /** Those that are the whole text, or are assigned to a name. */
    static List<Dictionary> allIn(String text) {
        List<Dictionary> found = new ArrayList<>();
        Matcher opening = OPENING.matcher(text);
        Matcher variable = VARIABLE.matcher(text);
        for (int from = text.indexOf('{') < 0 ? text.length() : 0;
                from < text.length() && found.size() < MOST_IN_A_FILE && opening.find(from); ) {
            from = opening.end();
            boolean isPython = opening.start("name") >= 0 && opening.start("script") < 0;
            if (opening.start("brace") >= 0
                    && !(isPython && variable.region(from, text.length()).lookingAt())) {
                StringBuilder json = new StringBuilder();
                int line = 1 + StringUtils.countMatches(CharBuffer.wrap(text, 0, from), '\n');
                from = respell(text, from - 1, json);
                found.add(
                        new Dictionary(opening.start("name") < 0 ? "" : opening.group("name"), line, json.toString()));
            }
        }
        return found;
    }

    /** Copies from a brace to the one that closes it, and returns the place after that. */
    private static int respell(String text, int start, StringBuilder json) {
        Matcher piece = PIECE.matcher(text);
        int at = start;
        int depth = 0;
        do {
            if (!piece.find(at)) {
                json.append(text, at, text.length());
                return text.length();
            }
            char first = text.charAt(piece.start());
            depth += first == '{' ? 1 : first == '}' ? -1 : 0;
            json.append(text, at, piece.start())
                    .append(
                            switch (first) {
                                case '(' -> "[";
                                case ')' -> "]";
                                case 'N' -> "[]";
                                case '#', '/' -> "";
                                default -> piece.group();
                            });
            at = piece.end();
        } while (depth > 0);
        return at;
    }

    /** A parser that has passed the opening brace. */
    JsonParser open() throws IOException {
        JsonParser parser = PYTHON_TOO.createParser(json);
        parser.nextToken();
        return parser;
    }

    int lineOf(JsonParser parser) {
        return line + Math.max(1, parser.currentTokenLocation().getLineNr()) - 1;
    }
}
