package ghostlab.graph.io;

import ghostlab.files.LabelledLists;
import ghostlab.files.Names;
import ghostlab.graph.Graph;
import ghostlab.graph.Vertex;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads an order of expansions on a graph, as a program prints it or a student types it. */
public final class NameListReader {
    private static final String NUMBER = "-?\\d++(?:\\.\\d++)?";

    /** A line's number, values such as f=12 or (12), a parent, and the name of the algorithm. */
    private static final Pattern ASIDES =
            Pattern.compile("(?i)^\\d++[.):]\\s|\\bstep\\s++\\d++|\\b\\p{L}++(?:\\([^()]{1,60}\\))?\\s*+=\\s*+" + NUMBER
                    + "|(?<=[\\p{L}\\d])\\s?\\(" + NUMBER + "\\)|\\b(?:from|via|parent|prev)\\b[\\s=:]*+\\S++|\\bA\\*");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]++(?:\\.\\d++)?");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t>\u2192]");
    private static final int MOST_WORDS_IN_A_NAME = 8;

    private final Graph graph;
    private final LabelledLists<String> lists;

    /** Each name under its words alone, in lower case. */
    private final Map<String, String> names = new HashMap<>();

    private final boolean hasNumbersForNames;
    private String heading = "";
    private int line;

    private NameListReader(String source, Graph graph, int most) {
        this.graph = graph;
        lists = new LabelledLists<>(source, "node", most);
        graph.vertices().forEach(vertex -> names.putIfAbsent(key(vertex.name()), vertex.name()));
        Map<String, List<String>> byFirstWord = names.values().stream()
                .collect(Collectors.groupingBy(name -> name.split(" ", 2)[0].toLowerCase(Locale.ROOT)));
        byFirstWord.forEach((word, alike) ->
                names.putAll(alike.size() == 1 && !names.containsKey(word) ? Map.of(word, alike.get(0)) : Map.of()));
        hasNumbersForNames = names.keySet().stream().anyMatch(Graph::isNumber);
    }

    /** A name that the graph lacks stays in the list as it was written, to be marked as a wrong step. */
    public static LabelledLists.Chosen<String> read(String source, String written, Graph graph, int most) {
        NameListReader reader = new NameListReader(source, graph, most);
        Normalizer.normalize(written, Normalizer.Form.NFC)
                .replace('\u00A0', ' ')
                .lines()
                .forEachOrdered(text -> reader.readLine(text.strip()));
        return reader.lists.order("write their names in the order they were expanded, as in S, A, G");
    }

    private static String key(String text) {
        return key(WORD.matcher(text).results().toList());
    }

    private static String key(List<MatchResult> words) {
        String spaced = words.stream().map(MatchResult::group).collect(Collectors.joining(" "));
        return spaced.toLowerCase(Locale.ROOT);
    }

    private void readLine(String raw) {
        line++;
        if (graph.numberOf(raw) >= 0) {
            lists.add(heading, raw, line);
            return;
        }
        String text = raw.startsWith("#") ? "" : ASIDES.matcher(raw).replaceAll(" ");
        int colon = text.indexOf(':');
        boolean labelled = colon > 0 && !names.containsKey(key(text.substring(0, colon)));
        StringBuilder own = new StringBuilder(labelled ? text.substring(0, colon) : "");
        List<String> found = namesIn(labelled ? text.substring(colon + 1) : text, own);
        if (found.stream().allMatch(name -> name.length() == 1)) {
            found.replaceAll(this::withInitial);
        }
        String label = LabelledLists.labelOf(own.toString());
        boolean known = found.stream().anyMatch(name -> graph.numberOf(name) >= 0);
        if (known
                || (found.size() == 1
                        && !found.get(0).contains(" ")
                        && !labelled
                        && !found.get(0).matches("(?i)nodes?|states?|names?|done"))) {
            found.forEach(name -> lists.add(label.isEmpty() ? heading : label, name, line));
        }
        heading = known && !label.isEmpty() && !text.contains("[")
                ? ""
                : labelled && (found.isEmpty() || !text.contains("]")) ? label : heading;
    }

    /** The one node whose name is this letter, or else begins with it. */
    private String withInitial(String letter) {
        List<String> alike = graph.numberOf(letter) >= 0 || Graph.isNumber(letter)
                ? List.of()
                : graph.vertices().stream()
                        .map(Vertex::name)
                        .filter(name -> name.startsWith(letter))
                        .limit(2)
                        .toList();
        return alike.size() == 1 ? alike.get(0) : letter;
    }

    /** The line's list. Words that announce it go into the label, and any that announce another end it. */
    private List<String> namesIn(String text, StringBuilder label) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        List<String> found = new ArrayList<>();
        boolean announced = false;
        for (int at = 0; at < words.size(); ) {
            int end = endOfName(text, words, at);
            String word = words.get(at).group();
            if (end > at) {
                String written =
                        text.substring(words.get(at).start(), words.get(end - 1).end());
                String usual = names.getOrDefault(key(words.subList(at, end)), written);
                found.add(graph.numberOf(written) >= 0 ? written : usual);
            } else if (word.chars().allMatch(letter -> graph.numberOf(Character.toString(letter)) >= 0)
                    && !Graph.isNumber(word)) {
                // An exam answer runs the letters together, as in SABG.
                word.chars().mapToObj(Character::toString).forEach(found::add);
            } else if (LabelledLists.announcesList(word) || (announced && found.isEmpty())) {
                if (found.stream().anyMatch(name -> graph.numberOf(name) >= 0)) {
                    break;
                }
                label.append(' ').append(String.join(" ", found)).append(' ').append(word);
                found.clear();
                announced = true;
            } else if ((hasNumbersForNames || !Graph.isNumber(word)) && !word.matches("and|then")) {
                found.add(Names.shortened(word, Graph.MAX_NAME));
            }
            at = Math.max(end, at + 1);
        }
        return found;
    }

    /** Past the last word of the longest name that begins here, or the same place if none does. */
    private int endOfName(String text, List<MatchResult> words, int first) {
        Matcher separator = SEPARATOR.matcher(text);
        int start = words.get(first).start();
        for (int end = Math.min(words.size(), first + MOST_WORDS_IN_A_NAME); end > first; end--) {
            String name = names.get(key(words.subList(first, end)));
            int stop = words.get(end - 1).end();
            if (name != null
                    && (name.contains(",") || !separator.region(start, stop).find())) {
                return end;
            }
        }
        return first;
    }
}
