package ghostlab.graph.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import ghostlab.files.BadInputException;
import ghostlab.files.Json;
import ghostlab.files.Names;
import ghostlab.files.TextTable;
import ghostlab.graph.Graph;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Python or JSON dictionary from each node to its neighbours, and one of h values beside it. */
final class DictionaryReader {
    private static final String KEY = "\\{\\s*+(?:\"[^\"]*+\"|'[^']*+'|\\w++)\\s*+:\\s*+";

    /** A dictionary is known by its first entry. One with pairs for keys holds edges or their costs. */
    private static final Pattern OF_LISTS = Pattern.compile(KEY + "(?:[\\[{]|(?:set|dict)\\b)|\\{\\s*+\\[");

    private static final Pattern OF_NUMBERS = Pattern.compile(KEY + "[-\\d.]");
    private static final Pattern OF_PLACES =
            Pattern.compile("\\{\\s*+([\"'])\\p{L}[^\"']*+\\1\\s*+:\\s*+\\[\\s*+[-\\d.]++\\s*+,\\s*+[-\\d.]++\\s*+]");
    private static final Pattern SET =
            Pattern.compile(":\\s*+(?:set\\b|\\{\\s*+(?:\\[|(?:'[^']*+'|\"[^\"]*+\"|\\w++)\\s*+[,}]))");
    private static final Pattern NAME_OF_H = Pattern.compile("(?i)h|h_.*|.*_h|.*heur.*");
    private static final Pattern NAME_OF_COSTS = Pattern.compile("(?i)(?!h_|.*heur).*(cost|weight)s?");
    private static final Pattern QUOTED_OR_NUMBER =
            Pattern.compile("[\"']([^\"'\\n]*+)[\"'](?:\\s*+:)?|(\\w++)(?:\\s*+:)?");
    private static final Pattern UNDIRECTED = Pattern.compile("(?i)undirected");
    private static final int CHARACTERS_LOOKED_AT = 100_000;
    private static final String EXAMPLE = "\n  {'A': {'B': 5, 'C': 9},\n   'B': {'C': 2}}";

    private final Dictionary dictionary;
    private final GraphBuilder graph;
    private final NeighbourLists lists;

    private interface Entries {
        void read(String key, JsonParser atValue) throws IOException;
    }

    private DictionaryReader(Dictionary dictionary, GraphBuilder graph) {
        this.dictionary = dictionary;
        this.graph = graph;
        lists = new NeighbourLists(graph);
    }

    private static boolean holds(Dictionary dictionary, Pattern kind) {
        return kind.matcher(dictionary.json()).lookingAt();
    }

    private static boolean holdsLists(Dictionary dictionary) {
        return holds(dictionary, OF_LISTS) && !holds(dictionary, OF_PLACES);
    }

    static boolean mayHoldOne(String text) {
        return Dictionary.allIn(text).stream().anyMatch(DictionaryReader::holdsLists);
    }

    /** Unlike a maze or settings in JSON, a graph names some of its keys again. */
    static boolean recognises(String text) {
        return Dictionary.allIn(text).stream().anyMatch(each -> holdsLists(each) && namesAKeyAgain(each.json()));
    }

    private static boolean namesAKeyAgain(String json) {
        Set<String> keys = new HashSet<>();
        Set<String> inside = new HashSet<>();
        Matcher word = QUOTED_OR_NUMBER.matcher(json).region(0, Math.min(json.length(), CHARACTERS_LOOKED_AT));
        int depth = 0;
        for (int at = 0; word.find(); at = word.end()) {
            for (; at < word.start(); at++) {
                depth += "[{".indexOf(json.charAt(at)) >= 0 ? 1 : "]}".indexOf(json.charAt(at)) >= 0 ? -1 : 0;
            }
            if (depth > 1 || word.group().endsWith(":")) {
                (depth == 1 ? keys : inside).add(word.group(word.start(1) >= 0 ? 1 : 2));
            }
        }
        return keys.size() > 1 && (keys.size() > 50 || inside.stream().anyMatch(keys::contains));
    }

    static void read(String text, GraphBuilder graph) {
        graph.example = EXAMPLE;
        List<Dictionary> all = Dictionary.allIn(text);
        List<Dictionary> graphs =
                all.stream().filter(DictionaryReader::holdsLists).toList();
        Dictionary only = graphs.get(0);
        if (graphs.size() > 1) {
            throw graph.refuseWithExample(
                    graphs.get(1).line(),
                    "this dictionary and the one on line " + only.line()
                            + " could each hold the graph or its costs; keep one in the file");
        }
        refuseChanges(text, only, graph);
        DictionaryReader reader = new DictionaryReader(only, graph);
        readEntries(only, graph, reader::readList);
        refuseIfMeantBothWays(text, graph);
        reader.lists.finish();
        List<Dictionary> numbers =
                all.stream().filter(each -> holds(each, OF_NUMBERS)).toList();
        for (Dictionary costs : numbers) {
            if (NAME_OF_COSTS.matcher(costs.name()).matches()) {
                throw graph.refuseWithExample(
                        costs.line(),
                        Names.quote(costs.name()) + " may hold costs, and each belongs beside its neighbour");
            }
        }
        if (numbers.size() == 1 && NAME_OF_H.matcher(numbers.get(0).name()).matches()) {
            EstimatesReader.add(graph.source, rowsOf(numbers.get(0), graph), graph);
        } else if (!numbers.isEmpty() && graph.sourceOfH == null) {
            graph.notes.add("the numbers from line " + numbers.get(0).line()
                    + " are left out; h values are read from one dictionary that is called h or heuristic");
        }
    }

    /** What the program would add is not seen, since it is never run. */
    private static void refuseChanges(String text, Dictionary dictionary, GraphBuilder graph) {
        Matcher change = Pattern.compile(
                        "(?m)^\\h*+(?:del )?" + Pattern.quote(dictionary.name())
                                + "(?:\\[[^\\]\\n]*+])*+(?:(?<=])\\h*+[-+|]?=(?!=)|\\.(?:append|add|extend|update|setdefault|remove|pop)\\()")
                .matcher(text);
        if (!dictionary.name().isEmpty() && change.find()) {
            throw graph.refuseWithExample(
                    (int) text.substring(0, change.end()).lines().count(),
                    "the program changes " + Names.quote(dictionary.name()) + " here, and GhostLab runs no file");
        }
    }

    /** The textbook's own code lists each road once, and has a class that adds the way back. */
    private static void refuseIfMeantBothWays(String text, GraphBuilder graph) {
        Matcher word = UNDIRECTED.matcher(text);
        if (!graph.directed && word.find() && !graph.hasEveryOpposite()) {
            throw graph.refuseWithExample(
                    (int) text.substring(0, word.end()).lines().count(),
                    "the file says 'undirected', but some edges are listed from one end only; list each from both ends,"
                            + " or remove that word");
        }
    }

    /** The rows of a text's only dictionary of numbers, if it has one whose keys are in quotation marks. */
    static Optional<List<TextTable.Row>> onlyOneOfNumbers(String source, String text) {
        List<Dictionary> numbers = Dictionary.allIn(text).stream()
                .filter(each -> holds(each, OF_NUMBERS) && !each.json().matches("(?s)\\{\\s*+\\p{L}.*"))
                .toList();
        GraphBuilder refuser = new GraphBuilder(source);
        if (numbers.size() > 1) {
            throw refuser.refuse(
                    numbers.get(1).line(), "this is a second dictionary of numbers; keep only the h values");
        }
        return numbers.stream().findFirst().map(only -> rowsOf(only, refuser));
    }

    private static List<TextTable.Row> rowsOf(Dictionary numbers, GraphBuilder graph) {
        List<TextTable.Row> rows = new PackedRows();
        readEntries(numbers, graph, (key, value) -> {
            rows.add(new TextTable.Row(numbers.lineOf(value), List.of(key, value.getText())));
            value.skipChildren();
        });
        return rows;
    }

    private static void readEntries(Dictionary dictionary, GraphBuilder graph, Entries entries) {
        try (JsonParser parser = dictionary.open()) {
            while (parser.nextValue() != JsonToken.END_OBJECT) {
                entries.read(parser.currentName(), parser);
            }
        } catch (JsonProcessingException failure) {
            throw graph.refuseWithExample(
                    dictionary.line() + Json.lineOf(failure) - 1,
                    SET.matcher(dictionary.json()).find()
                            ? "a Python set has no order, and a search depends on the order of the neighbours"
                            : "the dictionary breaks off here, or has something that is not a name, a number or a list");
        } catch (IOException impossibleForText) {
            throw new UncheckedIOException(impossibleForText);
        }
    }

    private void readList(String node, JsonParser parser) throws IOException {
        lists.begin(node, dictionary.lineOf(parser));
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            while (parser.nextValue() != JsonToken.END_OBJECT) {
                lists.add(parser.currentName(), cost(parser), dictionary.lineOf(parser));
            }
        } else if (parser.hasToken(JsonToken.START_ARRAY)) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                readNeighbour(parser);
            }
        } else {
            throw notANeighbour(parser);
        }
    }

    /** A name, or a pair of a name and a cost. */
    private void readNeighbour(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            lists.add(name(parser), null, dictionary.lineOf(parser));
            return;
        }
        parser.nextToken();
        String first = name(parser);
        boolean isNumber = parser.currentToken().isNumeric();
        boolean costFirst = parser.nextToken() == JsonToken.VALUE_STRING && isNumber;
        lists.add(costFirst ? name(parser) : first, costFirst ? first : cost(parser), dictionary.lineOf(parser));
        if (parser.nextToken() != JsonToken.END_ARRAY) {
            throw notANeighbour(parser);
        }
    }

    private String name(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING) && !parser.currentToken().isNumeric()) {
            throw notANeighbour(parser);
        }
        return parser.getText();
    }

    private String cost(JsonParser parser) throws IOException {
        if (!Graph.isNumber(parser.getText())) {
            throw notANeighbour(parser);
        }
        return parser.getText();
    }

    private BadInputException notANeighbour(JsonParser parser) {
        return graph.refuseWithExample(
                dictionary.lineOf(parser), "a neighbour is a name, or a name and one cost, and this is something else");
    }
}
