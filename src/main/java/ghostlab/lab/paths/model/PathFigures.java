package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.kit.scene.FigureName;
import ghostlab.kit.scene.FigureValue;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.words.HeuristicSum;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.search.Cost;
import ghostlab.search.HeuristicCheck;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The figures that a lesson can state about a scene of the Search lab. */
public record PathFigures(PathResults results, int expansions) {
    private enum OfScene {
        START,
        GOAL,
        TILES,
        DISTANCE,
        OVERESTIMATES,
        ADMISSIBLE,
        CONSISTENT
    }

    private enum OfPane {
        EXPANDED,
        GENERATED,
        MAX_OPEN,
        COMPARISONS,
        SCANNED,
        HELD,
        COST,
        MOVES,
        EXCESS,
        RESULT,
        OPEN,
        NEXT,
        PATH,
        ORDER,
        G,
        H,
        F
    }

    String read(FigureName name) {
        return name.subject().isEmpty() ? ofScene(name) : ofPane(name);
    }

    private String ofScene(FigureName name) {
        Trace first = results.traces().get(0);

        return switch (Names.parse(name.quantity(), OfScene.class)) {
            case START -> ConfiguredSearch.of(first).placeName(start());
            case GOAL -> (first.search() instanceof GridSearch search ? search.steps() : first.problem()).goalName();
            case TILES ->
                Long.toString(LongStream.of(distances())
                        .filter(distance -> distance >= 0)
                        .count());
            case DISTANCE -> cost(distances()[place(name)]);
            case OVERESTIMATES -> Long.toString(overestimates(first));
            case ADMISSIBLE -> overestimates(first) == 0 ? "yes" : "no";
            case CONSISTENT -> {
                HeuristicCheck check = checkOf(first);
                yield overestimates(first) == 0
                                && IntStream.range(0, results.scene().instance().places())
                                        .filter(results.scene().instance()::canStandOn)
                                        .allMatch(state -> check.inconsistentFrom(state).length == 0)
                        ? "yes"
                        : "no";
            }
        };
    }

    private static HeuristicCheck checkOf(Trace trace) {
        return trace.search() instanceof GridSearch search
                ? new HeuristicCheck(search.steps(), search.heuristic(), search.strategy())
                : new HeuristicCheck(trace.search());
    }

    private long[] distances() {
        return results.scene().problem().trueCosts(new Searcher());
    }

    private PathScene requireOneGoal() {
        if (results.scene().visit() != null) {
            throw OnTour.manyStates();
        }
        return results.scene();
    }

    private long overestimates(Trace trace) {
        long[] distances = distances();
        HeuristicCheck check = checkOf(trace);
        return IntStream.range(0, distances.length)
                .filter(place -> check.excess(place, distances[place]) > 0)
                .count();
    }

    private static String names(int[] states, IntFunction<String> name) {
        return states.length == 0 ? "none" : IntStream.of(states).mapToObj(name).collect(Collectors.joining(", "));
    }

    private String ofPane(FigureName name) {
        Trace trace = pane(name);
        Outcome outcome = trace.outcome();
        SearchStep step = Stage.after(trace, expansions);
        return switch (Names.parse(name.quantity(), OfPane.class)) {
            case EXPANDED -> Integer.toString(outcome.expanded());
            case GENERATED -> Integer.toString(outcome.generated());
            case MAX_OPEN -> Integer.toString(outcome.maxOpen());
            case COMPARISONS -> Long.toString(outcome.comparisons());
            case SCANNED -> Long.toString(outcome.scanned());
            case HELD -> Integer.toString(outcome.held());
            case COST -> cost(outcome.cost());
            case MOVES -> outcome.found() ? Integer.toString(outcome.steps()) : "none";
            case EXCESS -> cost(results.excess(trace));
            case RESULT -> outcome.found() ? "found" : outcome.gaveUp() ? "gave-up" : "no-path";
            case OPEN -> Integer.toString(step.openCount());
            case NEXT ->
                step.isFinished() || step.openCount() == 0
                        ? "none"
                        : trace.name(step.open(1).get(0));
            case PATH ->
                names(
                        trace.path(),
                        state -> ConfiguredSearch.of(trace)
                                .placeName(trace.problem().place(state)));
            case ORDER -> names(trace.order(), trace.problem()::name);
            case G -> cost(node(step, name).g());
            case H -> cost(trace.search().heuristic().from(state(trace, name)));
            case F -> cost(node(step, name).priority());
        };
    }

    String explain(FigureName name) {
        if (name.subject().isEmpty()) {
            return "";
        }
        Trace trace = pane(name);

        return switch (Names.parse(name.quantity(), OfPane.class)) {
            case H -> HeuristicSum.of(trace, state(trace, name));
            case G, F ->
                SearchWords.aboutPlace(Stage.after(trace, expansions), place(name))
                        .replace('\n', ' ');
            case OPEN, NEXT -> SearchWords.sentence(Stage.after(trace, expansions));
            default ->
                Words.of(
                        trace.problem().noun(),
                        "lesson.pane-result",
                        SearchWords.title(trace),
                        trace.outcome().expanded(),
                        results.result(trace));
        };
    }

    /** The tiles on which the board would write a figure. */
    public Set<Integer> tilesShowing(FigureName name) {
        PathScene scene = results.scene();
        List<Integer> goals = scene.problem().goals();
        return switch (name.quantity()) {
            case "cost", "moves" ->
                Stream.concat(goals.stream(), scene.lens().hidesSearch() ? Stream.of(start()) : Stream.empty())
                        .collect(Collectors.toUnmodifiableSet());
            case "g", "h", "f", "distance" -> Set.of(place(name));
            default -> Set.of();
        };
    }

    private Trace pane(FigureName name) {
        int pane = BadInputException.naming(
                "a figure of the lab begins with its pane's number", () -> Names.parseWhole(name.subject()));
        return results.traces()
                .get(Names.requireBetween(pane, 1, results.traces().size(), "the pane") - 1);
    }

    private int start() {
        return results.scene().problem().start();
    }

    /** The tile or node after the @, or else the start. */
    private int place(FigureName name) {
        return name.at().isEmpty() ? start() : requireOneGoal().instance().placeNamed(name.at());
    }

    private int state(Trace trace, FigureName name) {
        return name.at().isEmpty() && results.scene().visit() != null
                ? trace.problem().start()
                : place(name);
    }

    private Node node(SearchStep step, FigureName name) {
        Node node = step.nodeAt(state(step.trace(), name));
        if (node == null) {
            throw new BadInputException("the search has not reached " + name.at() + " at this step");
        }
        return node;
    }

    private static String cost(long cost) {
        return cost < 0 ? "none" : Cost.inTiles(cost, FigureValue.DECIMALS).toPlainString();
    }
}
