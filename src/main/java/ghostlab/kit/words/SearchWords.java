package ghostlab.kit.words;

import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.search.Algorithm;
import ghostlab.search.BothWays;
import ghostlab.search.Cost;
import ghostlab.search.GoalTest;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import ghostlab.tour.TourSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A search's settings, values and steps in words. */
public final class SearchWords {
    private static final int MOST_PUSHES_NAMED = 8;

    private SearchWords() {}

    /** An algorithm's name in the course that a search belongs to. */
    public static String name(Algorithm algorithm, ConfiguredSearch search) {
        return algorithm == Algorithm.DIJKSTRA && search.saysUniformCost()
                ? Words.of("title.uniform-cost")
                : Words.name(algorithm);
    }

    public static String title(Trace trace) {
        return trace.ran().isForeign() ? trace.ran().author() : title(ConfiguredSearch.of(trace));
    }

    /** The algorithm with whatever sets this run of it apart. */
    public static String title(ConfiguredSearch search) {
        Strategy strategy = search.strategy();
        String name = name(strategy.algorithm(), search);
        String weighted = strategy.algorithm() == Algorithm.WEIGHTED_ASTAR
                ? Words.of("title.weighted", name, strategy.weight() / 100.0)
                : name;
        return strategy.variant() == Variant.STANDARD ? weighted : Words.about("title", strategy.variant(), weighted);
    }

    /** Every setting that can change the counts. */
    public static String settings(ConfiguredSearch search) {
        Strategy strategy = search.strategy();
        List<String> parts = new ArrayList<>();
        if (strategy.algorithm().usesH) {
            boolean lies = search.mayOverestimate()
                    && search.estimate() != HeuristicKind.GIVEN
                    && search.estimate() != HeuristicKind.PROGRAM;
            parts.add(Words.of(lies ? "settings.h-lies" : "settings.h", search.estimate()));
        }
        parts.add(
                strategy.algorithm().isBestFirst()
                        ? Words.of("settings.ties", strategy.ties())
                        : Words.of("settings.order", neighbourOrder(search)));
        if (strategy.goalTest() == GoalTest.EARLY) {
            parts.add(Words.of("settings.early"));
        }
        if (strategy.repeats() == Repeats.REOPEN) {
            parts.add(Words.of("settings.reopen"));
        }
        return String.join("; ", parts);
    }

    public static String neighbourOrder(ConfiguredSearch search) {
        if (search.strategy().ties() == Ties.ALPHABETICAL || search.onMaze() == null) {
            return Words.of(search.strategy().ties() == Ties.ALPHABETICAL ? "order.alphabetical" : "order.edges");
        }
        return search.convention().neighbours.stream().map(Words::name).collect(Collectors.joining(", "));
    }

    public static String tieRule(GridSearch search) {
        Strategy strategy = search.strategy();
        return strategy.algorithm().isBestFirst()
                ? Words.about("tie", strategy.ties())
                : Words.of("tie.queue", neighbourOrder(search));
    }

    /** The names of the values that an algorithm uses, the one it sorts by last. */
    public static List<String> valueNames(Algorithm algorithm) {
        if (!algorithm.usesG && !algorithm.usesH) {
            return List.of(Words.of("value.depth"));
        }
        return algorithm.usesG && algorithm.usesH ? List.of("g", "h", "f") : List.of(algorithm.usesG ? "g" : "h");
    }

    /** A node's values, to match {@link #valueNames}. */
    public static List<String> values(Algorithm algorithm, Node node) {
        return values(algorithm, node, 2);
    }

    public static List<String> values(Algorithm algorithm, Node node, int decimals) {
        String sortedBy = algorithm.usesG || algorithm.usesH
                ? Cost.format(node.priority(), decimals)
                : Integer.toString(node.depth());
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
        double weight = strategy.weight() / 100.0;
        String key = strategy.weight() == Strategy.PLAIN_WEIGHT ? "value.sum" : "value.weighted";
        String equals = Cost.equalsSign(node.g(), weight, node.h(), node.priority());
        return Words.of(key, values.get(0), values.get(1), values.get(2), weight, equals);
    }

    /** What a tile or a graph's node is to a search at this step, for a tooltip. */
    public static String aboutPlace(SearchStep step, int place) {
        Trace trace = step.trace();
        ConfiguredSearch search = ConfiguredSearch.of(trace);
        String name = search.placeName(place);
        if (search instanceof TourSearch) {
            return Words.of(
                    "tour.tile", name, step.expansionsByPlace(search.instance().places())[place]);
        }
        if (trace.problem() instanceof BothWays) {
            return Stream.of(step, step.backwardSide())
                    .map(side -> side.nodeAt(place))
                    .filter(Objects::nonNull)
                    .map(reached ->
                            "\n" + Words.of("pushed.new", trace.name(reached), value(trace.strategy(), reached)))
                    .collect(Collectors.joining("", name, ""));
        }
        Node node = step.nodeAt(place);
        if (node == null) {
            return name;
        }
        SearchStep.Status status = step.status(place);
        int order = status == SearchStep.Status.CLOSED ? step.orderOf(place) : 0;
        String about = Words.about("tile", status, name, value(trace.strategy(), node), order);
        return trace.strategy().algorithm().usesH ? about + "\n" + HeuristicSum.of(trace, place) : about;
    }

    /** One sentence for what the search has just done. */
    public static String sentence(SearchStep step) {
        return step.trace().ran().isForeign()
                ? ProgramWords.sentence(step)
                : MethodWords.sentence(step, () -> usualSentence(step));
    }

    private static String usualSentence(SearchStep step) {
        Trace trace = step.trace();
        Strategy strategy = trace.strategy();
        Outcome outcome = trace.outcome();
        String tile = trace.name(Objects.requireNonNullElse(step.current(), trace.node(0)));
        return switch (step.stage()) {
            case STARTED ->
                Words.of("step.started", tile, trace.search().problem().goalName(), strategy.algorithm().frontier);
            case TOOK_NODE -> took(step, Objects.requireNonNull(step.current()));
            case PUSHED_NEIGHBOURS -> step.beginsRound() ? nextRound(step) : pushed(step, tile) + whyItGoesOn(step);
            case FOUND_GOAL -> {
                boolean early = strategy.goalTest() == GoalTest.EARLY && trace.expansions() > 0;
                String key = early ? "step.found-early" : "step.found";
                yield Words.of(key, tile, outcome.steps(), Cost.format(outcome.cost()), outcome.expanded());
            }
            case RAN_OUT -> Words.of("step.ran-out", outcome.expanded());
            case GAVE_UP -> Words.of("step.gave-up", outcome.expanded());
        };
    }

    private static String took(SearchStep step, Node taken) {
        Trace trace = step.trace();
        String key = trace.strategy().repeats().keepsClosedSet() ? "step.took" : "step.took-forgetful";
        boolean sums = trace.search() instanceof TourSearch && trace.strategy().algorithm().usesH;
        return Words.of(key, trace.name(taken), whyTaken(step, taken))
                + (sums ? " " + HeuristicSum.of(trace, taken.state()) : "");
    }

    private static String nextRound(SearchStep step) {
        Trace trace = step.trace();
        long limit = trace.round(step.round()).limit();
        return Words.about("step.next-round", trace.strategy().algorithm(), limit, trace.name(trace.node(step.root())));
    }

    private static String whyTaken(SearchStep step, Node taken) {
        Strategy strategy = step.trace().strategy();
        if (!strategy.algorithm().isBestFirst()) {
            return Words.about("taken", strategy.algorithm().frontier);
        }
        long rivals = step.tiesWith(taken);
        String lowest = Words.of(step.trace().problem().noun(), "taken.lowest", value(strategy, taken));
        return rivals == 0 ? lowest : Words.of("taken.tied", lowest, rivals, Words.about("tie", strategy.ties()));
    }

    /** Said when the goal has just been pushed and must wait, which is where students stop too soon. */
    private static String whyItGoesOn(SearchStep step) {
        Trace trace = step.trace();
        Node goal = step.justPushed().stream()
                .filter(node -> trace.problem().isGoal(node.state()))
                .findFirst()
                .orElse(null);
        Algorithm algorithm = trace.strategy().algorithm();
        boolean mustWait = algorithm.usesG && algorithm.isBestFirst() && algorithm.testsForGoal();
        Node next = goal != null && mustWait ? step.open(1).get(0) : null;
        return goal == null || next == null || next.priority() >= goal.priority()
                ? ""
                : " " + Words.of("step.goes-on", trace.name(next), value(trace.strategy(), next));
    }

    private static String pushed(SearchStep step, String tile) {
        Trace trace = step.trace();
        List<Node> pushed = step.justPushed();

        SearchStep before = step.previous();
        List<String> tiles = pushed.stream()
                .limit(MOST_PUSHES_NAMED)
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
        int more = pushed.size() - tiles.size();
        String named = more > 0 ? String.join(", ", tiles) + " " + Words.of("frontier.more", more) : Words.list(tiles);
        return tiles.isEmpty() ? Words.of("step.pushed-none", tile) : Words.of("step.pushed", tile, named);
    }
}
