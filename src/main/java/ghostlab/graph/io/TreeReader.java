package ghostlab.graph.io;

import ghostlab.adversarial.GameTree;
import ghostlab.adversarial.LookAhead;
import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.graph.Graph;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a game tree from Graphviz DOT. */
public final class TreeReader implements DotParser.Reader {
    private static final Pattern VALUE = Pattern.compile("[\\[,;\\s]value\\s*=");

    private static final Pattern FRACTION = Pattern.compile("0?\\.\\d{1,12}|\\d{1,6}/[1-9]\\d{0,5}");

    private final GraphBuilder graph;
    private final Map<Integer, List<GameTree.Branch>> branches = new HashMap<>();
    private final Map<Integer, Double> values = new HashMap<>();
    private final Map<String, GraphBuilder.Text> settings = new HashMap<>();
    private final BitSet hasParent = new BitSet();
    private int secondParent = -1;

    private TreeReader(String source) {
        graph = new GraphBuilder(source);
    }

    public static List<String> bundledNames() {
        return Bundled.read("bundled-trees.txt").lines().toList();
    }

    public static GameTree bundled(String name) {
        return parse(name + ".dot", Bundled.read("mazes/trees/" + name + ".dot"));
    }

    /** Whether some DOT gives its nodes values, as only a game tree does. */
    public static boolean isTreeText(String text) {
        return GraphReader.isDot(text) && VALUE.matcher(text).find();
    }

    public static GameTree read(Path file) {
        return parse(file.toString(), TextFiles.read(file));
    }

    public static GameTree parse(String source, String text) {
        TreeReader reader = new TreeReader(source);
        if (text.isBlank()) {
            throw new BadInputException(source + ": the file is empty");
        }
        DotParser.read(text.lines().collect(Collectors.joining("\n")), reader.graph, reader);
        return reader.build();
    }

    @Override
    public void describeGraph(String name, GraphBuilder.Text text) {
        settings.put(name, text);
    }

    @Override
    public void addEdge(int from, int to, Map<String, GraphBuilder.Text> attributes) {
        GraphBuilder.Text label = attributes.get("label");
        branches.computeIfAbsent(from, none -> new ArrayList<>())
                .add(new GameTree.Branch(label == null ? "" : label.value(), to));
        secondParent = hasParent.get(to) ? to : secondParent;
        hasParent.set(to);
    }

    @Override
    public void describe(int vertex, Map<String, GraphBuilder.Text> attributes) {
        GraphBuilder.Text value = attributes.get("value");
        if (value != null && !Graph.isNumber(value.value())) {
            throw graph.refuse(value.line(), Names.quote(value.value()) + " is not a number");
        }
        Optional.ofNullable(value == null ? attributes.get("label") : value)
                .map(GraphBuilder.Text::value)
                .filter(Graph::isNumber)
                .ifPresent(number -> values.put(vertex, Graph.parseNumber(number)));
    }

    private GameTree build() {
        Graph names = graph.names();
        List<Integer> roots = IntStream.range(0, graph.size())
                .filter(node -> !hasParent.get(node))
                .boxed()
                .toList();
        GraphBuilder.Text start = settings.get("start");
        if (secondParent >= 0) {
            throw new BadInputException(graph.source + ": two edges lead to " + Names.quote(names.name(secondParent))
                    + "; in a tree each node has a name of its own");
        }
        if (start == null && roots.size() != 1) {
            throw new BadInputException(
                    graph.source + ": a tree has one root, and this has " + roots.size() + "; name it, as in start=A");
        }
        List<GameTree.Node> nodes = IntStream.range(0, graph.size())
                .mapToObj(node -> new GameTree.Node(
                        names.name(node),
                        Stream.ofNullable(values.get(node))
                                .mapToDouble(Double::doubleValue)
                                .findFirst(),
                        withProbabilities(names.name(node), branches.getOrDefault(node, List.of())).stream()
                                .map(branch -> branch.label().isEmpty()
                                        ? new GameTree.Branch(names.name(branch.to()), branch.to())
                                        : branch)
                                .toList()))
                .toList();
        int root = start == null ? roots.get(0) : graph.at(start.line(), () -> names.require(start.value()));
        int agents = setting("agents", 2);
        return new GameTree(nodes, root, agents, setting("depth", LookAhead.MOST_PLIES / agents));
    }

    /** Edges that are all labelled with fractions, such as 0.9 or 1/3, have those as their probabilities. */
    private List<GameTree.Branch> withProbabilities(String node, List<GameTree.Branch> edges) {
        if (edges.size() < 2
                || !edges.stream()
                        .allMatch(edge -> FRACTION.matcher(edge.label()).matches())) {
            return edges;
        }
        List<GameTree.Branch> weighted = edges.stream()
                .map(edge -> {
                    String[] parts = edge.label().split("/", -1);
                    return new GameTree.Branch(
                            edge.label(),
                            edge.to(),
                            Double.parseDouble(parts[0]) / (parts.length == 1 ? 1 : Double.parseDouble(parts[1])));
                })
                .toList();
        if (Math.abs(weighted.stream().mapToDouble(GameTree.Branch::weight).sum() - 1) > 0.011) {
            throw new BadInputException(
                    graph.source + ": the probabilities below " + Names.quote(node) + " do not add up to 1");
        }
        return weighted;
    }

    private int setting(String name, int usual) {
        GraphBuilder.Text text = settings.get(name);
        return text == null
                ? usual
                : graph.at(
                        text.line(),
                        () -> Names.requireBetween(Names.parseWhole(text.value()), 1, LookAhead.MOST_PLIES, name));
    }
}
