package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words and signs of Graphviz DOT, one at a time. */
final class DotTokens {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<skip>[\\s\\h]++|//[^\\n]*+|#[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/)|\"(?<quoted>(?:[^\"\\\\]++|\\\\.)*+)\""
                    + "|<(?<html>(?:[^<>]++|<[^<>]*+>)*+)>|--|->|[{}\\[\\];,=:]|(?<word>-?[\\p{L}\\p{M}\\p{N}_.']++)",
            Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([\"\\\\])|\\n)");
    private static final Set<String> KEYWORDS = Set.of("strict", "graph", "digraph", "subgraph", "node", "edge");

    private final String text;
    private final GraphBuilder graph;
    private final Matcher next;
    private int offset;
    private int line = 1;

    /** The token in hand, which at the end is an empty sign. */
    private Text token = new Text("", 1);

    private boolean isId;

    DotTokens(String text, GraphBuilder graph) {
        this.text = text;
        this.graph = graph;
        next = TOKEN.matcher(text);
        advance();
    }

    /** Whether the token in hand is a name or a value. */
    boolean isId() {
        return isId;
    }

    /** Whether it is this keyword or sign. */
    boolean is(String sign) {
        return !isId && token.value().equals(sign);
    }

    boolean isAtEnd() {
        return is("");
    }

    /** Passes a keyword or a sign if it is in hand, and says whether it was. */
    boolean skip(String sign) {
        boolean found = is(sign);
        if (found) {
            advance();
        }
        return found;
    }

    void require(String sign) {
        if (!skip(sign)) {
            throw unexpected();
        }
    }

    Text takeId() {
        if (!isId) {
            throw unexpected();
        }
        Text id = token;
        advance();
        return id;
    }

    BadInputException refuse(String problem) {
        return graph.refuse(token.line(), problem);
    }

    private BadInputException unexpected() {
        String written = text.lines().skip(token.line() - 1L).findFirst().orElse("");
        return refuse(
                isAtEnd()
                        ? "the file ends too soon; a } or a ] is missing"
                        : Names.quote(written.strip()) + " is not DOT; an edge is written as in A -> B [label=5]");
    }

    private void advance() {
        while (offset < text.length()) {
            if (!next.region(offset, text.length()).lookingAt()) {
                throw graph.refuse(
                        line,
                        text.charAt(offset) == '"'
                                ? "this quotation mark is never closed"
                                : Names.quote(text.substring(offset, offset + 1))
                                        + " is out of place; put a name with spaces or signs in straight quotation marks");
            }
            int first = line;
            for (; offset < next.end(); offset++) {
                line += text.charAt(offset) == '\n' ? 1 : 0;
            }
            if (next.start("skip") < 0) {
                token = new Text(spelling(), first);
                return;
            }
        }
        isId = false;
        token = new Text("", token.line());
    }

    private String spelling() {
        isId = true;
        if (next.start("quoted") >= 0) {
            return ESCAPE.matcher(next.group("quoted")).replaceAll("$1");
        }
        if (next.start("html") >= 0) {
            return next.group("html").replaceAll("<[^<>]*>", " ").strip();
        }
        String lowerCase = next.group().toLowerCase(Locale.ROOT);
        isId = next.start("word") >= 0 && !KEYWORDS.contains(lowerCase);
        return isId ? next.group() : lowerCase;
    }
}
