package ghostlab.lesson.stage;

import ghostlab.explain.HeuristicSum;
import ghostlab.explain.SearchWords;
import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.lesson.format.FigureName;
import ghostlab.lesson.format.FigureValue;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Cost;
import ghostlab.search.HeuristicCheck;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import ghostlab.view.LabResults;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The figures that a lesson can state about a scene of the Search lab. */
public record LabFigures(LabResults results, int expansions) {
    private enum OfScene {
        START,
        GOAL,
        TILES,
        DISTANCE,
        OVERESTIMATES
    }

    private enum OfPane {
        EXPANDED,
        GENERATED,
        MAX_OPEN,
        COMPARISONS,
        COST,
        MOVES,
        EXCESS,
        RESULT,
        OPEN,
        NEXT,
        G,
        H,
        F
    }

    String read(FigureName name) {
        return name.subject().isEmpty() ? ofScene(name) : ofPane(name);
    }

    private String ofScene(FigureName name) {
        Trace first = results.traces().get(0);
        Query query = GridSearch.of(first).query();
        long[] distances = GridSearch.trueCosts(query, new Searcher());
        return switch (Names.parse(name.quantity(), OfScene.class)) {
            case START -> first.name(first.node(0));
            case GOAL -> first.search().problem().goalName();
            case TILES ->
                Long.toString(LongStream.of(distances)
                        .filter(distance -> distance >= 0)
                        .count());
            case DISTANCE -> cost(distances[tile(name)]);
            case OVERESTIMATES -> {
                HeuristicCheck check = new HeuristicCheck(first.search());
                yield Long.toString(IntStream.range(0, distances.length)
                        .filter(tile -> check.excess(tile, distances[tile]) > 0)
                        .count());
            }
        };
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
            case COST -> cost(outcome.cost());
            case MOVES -> outcome.found() ? Integer.toString(outcome.steps()) : "none";
            case EXCESS -> cost(results.excess(trace));
            case RESULT -> outcome.found() ? "found" : outcome.gaveUp() ? "gave-up" : "no-path";
            case OPEN -> Integer.toString(step.openCount());
            case NEXT ->
                step.isFinished() || step.open().isEmpty()
                        ? "none"
                        : trace.name(step.open().get(0));
            case G -> cost(node(step, name).g());
            case H -> cost(trace.search().heuristic().from(tile(name)));
            case F -> cost(node(step, name).priority());
        };
    }

    String explain(FigureName name) {
        if (name.subject().isEmpty()) {
            return "";
        }
        Trace trace = pane(name);
        Tile tile = GridSearch.of(trace).query().grid().tile(tile(name));
        return switch (Names.parse(name.quantity(), OfPane.class)) {
            case H -> HeuristicSum.of(trace, tile);
            case G, F ->
                SearchWords.aboutTile(Stage.after(trace, expansions), tile).replace('\n', ' ');
            case OPEN, NEXT -> SearchWords.sentence(Stage.after(trace, expansions));
            default ->
                Words.of(
                        "lesson.pane-result",
                        SearchWords.title(trace.strategy()),
                        trace.outcome().expanded(),
                        results.result(trace));
        };
    }

    /** The tiles on which the board would write a figure. */
    public Set<Integer> tilesShowing(FigureName name) {
        Query query = results.scene().query();
        return switch (name.quantity()) {
            case "cost", "moves" ->
                results.scene().lens().hidesSearch()
                        ? Set.copyOf(List.of(query.start(), query.goal()))
                        : Set.of(query.goal());
            case "g", "h", "f", "distance" -> Set.of(tile(name));
            default -> Set.of();
        };
    }

    private Trace pane(FigureName name) {
        int pane = BadInputException.naming(
                "a figure of the lab begins with its pane's number", () -> Names.parseWhole(name.subject()));
        return results.traces()
                .get(Names.requireBetween(pane, 1, results.traces().size(), "the pane") - 1);
    }

    /** The tile after the @, or else the start. */
    private int tile(FigureName name) {
        Query query = results.scene().query();
        return name.at().isEmpty() ? query.start() : query.grid().requireOpen(Tile.parse(name.at()), "tile");
    }

    private Node node(SearchStep step, FigureName name) {
        Node node = step.nodeAt(tile(name));
        if (node == null) {
            throw new BadInputException("the search has not reached " + name.at() + " at this step");
        }
        return node;
    }

    private static String cost(long cost) {
        return cost < 0 ? "none" : Cost.inTiles(cost, FigureValue.DECIMALS).toPlainString();
    }
}
