package ghostlab.lesson.stage;

import ghostlab.lesson.format.FigureValue;
import ghostlab.lesson.format.FigureName;
import ghostlab.explain.HeuristicSum;
import ghostlab.explain.SearchWords;
import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.maze.Tile;
import ghostlab.view.LabResults;
import ghostlab.search.Cost;
import ghostlab.search.HeuristicCheck;
import ghostlab.search.Node;
import ghostlab.search.Outcome;
import ghostlab.search.Query;
import ghostlab.search.SearchStep;
import ghostlab.search.Searcher;
import ghostlab.search.Trace;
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
        Query query = first.query();
        long[] distances = new Searcher().trueCosts(query);
        return switch (Names.parse(name.quantity(), OfScene.class)) {
            case START -> first.written(query.startTile()).toString();
            case GOAL -> first.written(query.goalTile()).toString();
            case TILES ->
                Long.toString(LongStream.of(distances)
                        .filter(distance -> distance >= 0)
                        .count());
            case DISTANCE -> cost(distances[tile(name)]);
            case OVERESTIMATES -> {
                HeuristicCheck guesses = new HeuristicCheck(query, first.strategy());
                yield Long.toString(IntStream.range(0, distances.length)
                        .filter(tile -> guesses.excess(tile, distances[tile]) > 0)
                        .count());
            }
        };
    }

    private String ofPane(FigureName name) {
        Trace trace = pane(name);
        Outcome outcome = trace.outcome();
        SearchStep step = trace.at(Stage.positionAfter(expansions));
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
                        : trace.written(step.open().get(0).tile()).toString();
            case G -> cost(node(step, name).g());
            case H ->
                cost(trace.strategy()
                        .heuristic()
                        .toward(trace.query().grid(), trace.query().goal())
                        .from(tile(name)));
            case F -> cost(node(step, name).priority());
        };
    }

    String explain(FigureName name) {
        if (name.subject().isEmpty()) {
            return "";
        }
        Trace trace = pane(name);
        Tile tile = trace.query().grid().tile(tile(name));
        return switch (Names.parse(name.quantity(), OfPane.class)) {
            case H -> HeuristicSum.of(trace, tile);
            case G, F ->
                SearchWords.aboutTile(trace.at(Stage.positionAfter(expansions)), tile)
                        .replace('\n', ' ');
            case OPEN, NEXT -> SearchWords.sentence(trace.at(Stage.positionAfter(expansions)));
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
        return switch (name.quantity()) {
            case "g", "h", "f", "distance" -> Set.of(tile(name));
            default -> Set.of();
        };
    }

    private Trace pane(FigureName name) {
        int pane = BadInputException.naming(
                "a figure of the lab begins with its pane's number", () -> Names.parseWhole(name.subject()));
        return results.traces().get(Names.requireBetween(pane, 1, results.traces().size(), "the pane") - 1);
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
