package ghostlab.explain;

import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.GoalTest;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.Variant;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A search's settings, values and steps in words. */
public final class SearchWords {
    private SearchWords() {}

    /** The algorithm with whatever sets this run of it apart. */
    public static String title(Strategy strategy) {
        String name = Words.name(strategy.algorithm());
        String weighted = strategy.algorithm() == Algorithm.WEIGHTED_ASTAR
                ? Words.of("title.weighted", name, strategy.weight() / 100.0)
                : name;
        return strategy.variant() == Variant.STANDARD ? weighted : Words.about("title", strategy.variant(), weighted);
    }

    /** Every setting that can change the counts. */
    public static String settings(GridSearch search) {
        Strategy strategy = search.strategy();
        List<String> parts = new ArrayList<>();
        if (strategy.algorithm().usesH) {
            parts.add(Words.of(search.mayOverestimate() ? "settings.h-lies" : "settings.h", search.estimate()));
        }
        parts.add(
                strategy.algorithm().isBestFirst()
                        ? Words.of("settings.ties", strategy.ties())
                        : Words.of("settings.order", neighbourOrder(search.convention())));
        if (strategy.goalTest() == GoalTest.EARLY) {
            parts.add(Words.of("settings.early"));
        }
        if (strategy.repeats() == Repeats.REOPEN) {
            parts.add(Words.of("settings.reopen"));
        }
        return String.join("; ", parts);
    }

    public static String neighbourOrder(Convention convention) {
        return convention.neighbours.stream().map(Words::name).collect(Collectors.joining(", "));
    }

    static String tieRule(GridSearch search) {
        Strategy strategy = search.strategy();
        return strategy.algorithm().isBestFirst()
                ? Words.about("tie", strategy.ties())
                : Words.of("tie.queue", neighbourOrder(search.convention()));
    }

    /** The names of the values that an algorithm uses, the one it sorts by last. */
    public static List<String> valueNames(Algorithm algorithm) {
        if (!algorithm.isBestFirst()) {
            return List.of(Words.of("value.depth"));
        }
        return algorithm.usesG && algorithm.usesH ? List.of("g", "h", "f") : List.of(algorithm.usesG ? "g" : "h");
    }

    /** A node's values, to match {@link #valueNames}. */
    public static List<String> values(Algorithm algorithm, Node node) {
        return values(algorithm, node, 2);
    }

    public static List<String> values(Algorithm algorithm, Node node, int decimals) {
        String sortedBy =
                algorithm.isBestFirst() ? Cost.format(node.priority(), decimals) : Integer.toString(node.depth());
        return algorithm.usesG && algorithm.usesH
                ? List.of(Cost.format(node.g(), decimals), Cost.format(node.h(), decimals), sortedBy)
                : List.of(sortedBy);
    }

    /** The value that an algorithm goes by, with its sum if it is one. */
    public static String value(Strategy strategy, Node node) {
        List<String> values = values(strategy.algorithm(), node);
        if (values.size() == 1) {
            return Words.of("value.single", valueNames(strategy.algorithm()).get(0), values.get(0));
        }
        return Words.of(
                strategy.weight() == Strategy.PLAIN_WEIGHT ? "value.sum" : "value.weighted",
                values.get(0),
                values.get(1),
                values.get(2),
                strategy.weight() / 100.0);
    }

    /** What a tile is to a search at this step, for a tooltip. */
    public static String aboutTile(SearchStep step, Tile tile) {
        Trace trace = step.trace();
        GridSearch search = GridSearch.of(trace);
        int index = search.grid().index(tile);
        Node node = step.nodeAt(index);
        if (node == null) {
            return search.written(tile).toString();
        }
        SearchStep.Status status = step.status(index);
        String about = Words.about(
                "tile",
                status,
                search.written(tile),
                value(trace.strategy(), node),
                status == SearchStep.Status.CLOSED ? step.orderOf(index) : 0);
        return trace.strategy().algorithm().usesH ? about + "\n" + HeuristicSum.of(trace, tile) : about;
    }

    /** One sentence for what the search has just done. */
    public static String sentence(SearchStep step) {
        Trace trace = step.trace();
        Node current = step.current();
        String tile = trace.name(current == null ? trace.node(0) : current);
        return switch (step.stage()) {
            case STARTED ->
                Words.of(
                        "step.started",
                        tile,
                        trace.search().problem().goalName(),
                        trace.strategy().algorithm().frontier);
            case TOOK_NODE ->
                Words.of(
                        trace.strategy().variant() == Variant.NO_CLOSED_SET ? "step.took-forgetful" : "step.took",
                        tile,
                        whyTaken(step, Objects.requireNonNull(current)));
            case PUSHED_NEIGHBOURS -> pushed(step, tile);
            case FOUND_GOAL ->
                Words.of(
                        trace.strategy().goalTest() == GoalTest.EARLY && trace.expansions() > 0
                                ? "step.found-early"
                                : "step.found",
                        tile,
                        trace.outcome().steps(),
                        Cost.format(trace.outcome().cost()),
                        trace.outcome().expanded());
            case RAN_OUT -> Words.of("step.ran-out", trace.outcome().expanded());
            case GAVE_UP -> Words.of("step.gave-up", trace.outcome().expanded());
        };
    }

    private static String whyTaken(SearchStep step, Node taken) {
        Strategy strategy = step.trace().strategy();
        if (!strategy.algorithm().isBestFirst()) {
            return Words.about("taken", strategy.algorithm().frontier);
        }
        long rivals = step.open().stream()
                .takeWhile(node -> node.priority() == taken.priority())
                .count();
        String lowest = Words.of("taken.lowest", value(strategy, taken));
        return rivals == 0 ? lowest : Words.of("taken.tied", lowest, rivals, Words.about("tie", strategy.ties()));
    }

    private static String pushed(SearchStep step, String tile) {
        Trace trace = step.trace();
        List<Node> pushed = step.justPushed();
        if (!pushed.isEmpty() && pushed.get(0).isRoot()) {
            return Words.of("step.next-round", step.round());
        }
        SearchStep before = step.previous();
        List<String> tiles = pushed.stream()
                .map(node -> Words.of(
                        before.nodeAt(node.state()) == null
                                ? "pushed.new"
                                : trace.strategy().repeats() == Repeats.REOPEN
                                                && before.status(node.state()) == SearchStep.Status.CLOSED
                                        ? "pushed.reopened"
                                        : "pushed.again",
                        trace.name(node),
                        value(trace.strategy(), node)))
                .toList();
        return tiles.isEmpty() ? Words.of("step.pushed-none", tile) : Words.of("step.pushed", tile, Words.list(tiles));
    }
}
