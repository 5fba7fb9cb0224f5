package ghostlab.graph.io;

import ghostlab.files.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * DOT, respelt so that JGraphT's parser takes it whole. That parser rejects letters beyond ASCII, drops {@code graph [...]}
 * and the edges of {@code a -> {b c}}, and gives no lines. So each name and value becomes a plain word that stands for it.
 */
final class DotTokens {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<skip>[\\s\\h]++|//[^\\n]*+|(?<![^\\n])\\h*+#[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/)|\"(?<quoted>(?:[^\"\\\\]++|\\\\.)*+)\""
                    + "|<(?<html>(?:[^<>]++|<[^<>]*+>)*+)>|(?<sign>--|->|[{}\\[\\];,=:])|(?<word>-?[\\p{L}\\p{M}\\p{N}_.']++)",
            Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\\\n])");
    private static final Set<String> KEYWORDS = Set.of("strict", "graph", "digraph", "subgraph", "node", "edge");
    private static final int MAX_DEPTH = 40;

    /** A name or a value, or else a keyword or a sign. */
    private record Token(String text, int line, boolean isId) {
        boolean is(String... signs) {
            return !isId && List.of(signs).contains(text);
        }
    }

    private final GraphBuilder graph;
    private final List<Token> tokens = new ArrayList<>();

    /** What each {@code g} word stands for: vertices written in braces, or with commas between them. */
    private final List<List<Integer>> groups = new ArrayList<>();

    private final StringBuilder respelt = new StringBuilder();
    private int line = 1;

    DotTokens(String text, GraphBuilder graph) {
        this.graph = graph;
        split(text);
        graph.directed = tokens.stream().limit(2).anyMatch(token -> token.is("digraph"));
        IntStream.range(1, tokens.size())
                .filter(at -> token(at).is("=") && !token(at + 1).isId())
                .findFirst()
                .ifPresent(at -> {
                    throw graph.refuse(token(at).line(), "a value is missing after =");
                });
        int depth = 0;
        for (int at = 0; at < tokens.size(); ) {
            Token token = tokens.get(at);
            int next = depth == 0 ? put(at, token.isId() ? "x" : token.text()) : respell(at);
            depth += next > at + 1 ? 0 : token.is("{") ? 1 : token.is("}") ? -1 : 0;
            if (depth > MAX_DEPTH
                    || (depth == 0
                            && token.is("}")
                            && next < tokens.size()
                            && !token(next).is(";"))) {
                throw graph.refuse(
                        token(next).line(),
                        depth > 0 ? "braces are nested too deeply" : "there is more here after the graph's last }");
            }
            at = next;
        }
    }

    private void split(String text) {
        Matcher next = TOKEN.matcher(text);
        int lineNow = 1;
        for (int at = 0; at < text.length(); at = next.end()) {
            if (!next.region(at, text.length()).useTransparentBounds(true).lookingAt()) {
                throw graph.refuse(
                        lineNow,
                        text.charAt(at) == '"'
                                ? "this quotation mark is never closed"
                                : Names.quote(text.substring(at, at + 1))
                                        + " is out of place; put a name with spaces or signs in straight quotation marks");
            }
            String word = next.group("word");
            if (next.group("quoted") != null) {
                tokens.add(new Token(ESCAPE.matcher(next.group("quoted")).replaceAll("$1"), lineNow, true));
            } else if (next.group("html") != null) {
                tokens.add(
                        new Token(next.group("html").replaceAll("<[^<>]*>", " ").strip(), lineNow, true));
            } else if (word != null && !KEYWORDS.contains(word.toLowerCase(Locale.ROOT))) {
                tokens.add(new Token(word, lineNow, true));
            } else if (next.group("skip") == null) {
                tokens.add(new Token(next.group().toLowerCase(Locale.ROOT), lineNow, false));
            }
            for (int each = at; each < next.end(); each++) {
                lineNow += text.charAt(each) == '\n' ? 1 : 0;
            }
        }
    }

    private Token token(int at) {
        return at < tokens.size() ? tokens.get(at) : new Token("", line, false);
    }

    /** Writes a word for a token, on the token's line, and returns the next token's place. */
    private int put(int at, String word) {
        respelt.append("\n".repeat(Math.max(0, token(at).line() - line)))
                .append(word)
                .append(' ');
        line = Math.max(line, token(at).line());
        return at + 1;
    }

    private int respell(int at) {
        Token token = token(at);
        if (token.is("[") || (token.is("graph") && token(at + 1).is("["))) {
            return respellAttributes(at, token.is("graph"));
        }
        if (token.is(graph.directed ? "--" : "->")) {
            throw graph.refuse(
                    token.line(),
                    graph.directed
                            ? "a digraph's edges are written ->, and not --"
                            : "a graph's edges are written --; for ->, begin with 'digraph'");
        }
        if (token.is("{") || (token.isId() && token(at + 1).is(","))) {
            return respellGroup(at);
        }
        if (token.is("}") && token(at + 1).is("--", "->")) {
            throw graph.refuse(token.line(), "only names may stand in the braces at the end of an edge");
        }
        boolean namesVertex =
                token.isId() && !token(at + 1).is("=") && !token(at - 1).is("=", ":", "subgraph");
        return put(at, namesVertex ? "n" + graph.vertex(token.text(), token.line()) : attributeWord(at));
    }

    private String attributeWord(int at) {
        Token token = token(at);
        if (!token.isId()) {
            return token.text();
        }
        return token(at + 1).is("=")
                ? "a" + token.text().toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "_")
                : "v" + at;
    }

    /** The graph's own are written as statements, which the parser does not drop. */
    private int respellAttributes(int first, boolean ofGraph) {
        int at = ofGraph ? first + 2 : first;
        for (; at < tokens.size() && !token(at).is("]"); at++) {
            put(at, ofGraph && token(at).is(",") ? ";" : attributeWord(at));
        }
        return put(at, ofGraph ? "" : token(at).text());
    }

    private int respellGroup(int first) {
        boolean braced = token(first).is("{");
        int end = first + 1;
        while (braced
                ? token(end).isId() || token(end).is(",", ";")
                : token(end).is(",") && token(end + 1).isId()) {
            end += braced ? 1 : 2;
        }
        boolean endsEdge = token(first - 1).is("--", "->");
        if (braced && !(token(end).is("}") && (endsEdge || token(end + 1).is("--", "->")))) {
            if (endsEdge) {
                throw graph.refuse(token(first).line(), "only names may stand in the braces at the end of an edge");
            }
            return put(first, "{");
        }
        groups.add(tokens.subList(first, end).stream()
                .filter(Token::isId)
                .map(name -> graph.vertex(name.text(), name.line()))
                .toList());
        put(first, "g" + (groups.size() - 1));
        return braced ? end + 1 : end;
    }

    String respelt() {
        return respelt.toString();
    }

    /** The vertices that a word stands for. */
    List<Integer> vertices(String word) {
        int number = Integer.parseInt(word.substring(1));
        return word.startsWith("g") ? groups.get(number) : List.of(number);
    }

    /** An attribute's name as the file has it. */
    static String name(String word) {
        return word.substring(1);
    }

    GraphBuilder.Text value(String word) {
        Token token = tokens.get(Integer.parseInt(word.substring(1)));
        return new GraphBuilder.Text(token.text(), token.line());
    }
}
