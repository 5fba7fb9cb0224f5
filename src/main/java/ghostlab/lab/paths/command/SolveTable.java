package ghostlab.lab.paths.command;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.graph.GraphQuery;
import ghostlab.kit.command.Table;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Tile;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.NodeLimit;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import ghostlab.tour.Tour;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that {@code solve} prints: one for each search. */
public final class SolveTable {
    public enum Shown {
        PATH,
        ORDER
    }

    private final Table table;
    private final boolean countsComparisons;
    private final boolean countsScans;
    private final List<Shown> shown;
    private final Searcher searcher = new Searcher();
    private boolean gaveUp;

    SolveTable(Function<List<String>, Table> tables, PathScene scene, List<Shown> shown) {
        this.shown = shown.stream().distinct().toList();
        countsComparisons = scene.options().get(0).variant().countsComparisons();
        countsScans = scene.options().stream().anyMatch(options -> options.algorithm() == Algorithm.JUMP_POINT);
        List<String> columns = new ArrayList<>(List.of("algorithm"));
        columns.addAll(
                scene.isGraph()
                        ? List.of("from", "to")
                        : scene.visit() != null
                                ? List.of("from_x", "from_y", "visit", "goals")
                                : List.of("from_x", "from_y", "to_x", "to_y"));
        columns.addAll(List.of("cost", "expanded", "generated", "max_open"));
        if (countsComparisons) {
            columns.add("comparisons");
        }
        if (countsScans) {
            columns.add("scanned");
        }
        this.shown.stream().map(Names::of).forEach(columns::add);
        table = tables.apply(columns);
    }

    /** Runs a search, and adds its row. */
    void add(ConfiguredSearch search) {
        add(search, searcher.run(search));
    }

    void add(Trace trace) {
        add(nameOf(trace), ConfiguredSearch.of(trace), trace.outcome(), () -> trace);
    }

    static String nameOf(Trace trace) {
        return trace.ran().isForeign()
                ? trace.ran().author()
                : Names.of(trace.strategy().algorithm());
    }

    /** The search is run again for its record, since a whole batch's records would not fit in memory. */
    void add(ConfiguredSearch search, Outcome outcome) {
        add(Names.of(search.strategy().algorithm()), search, outcome, () -> searcher.trace(search));
    }

    private void add(String name, ConfiguredSearch search, Outcome outcome, Supplier<Trace> recorded) {
        gaveUp |= outcome.gaveUp();
        List<@Nullable Object> row = new ArrayList<>(List.of(name));
        row.addAll(ends(search));
        row.add(outcome.found() ? Cost.inTiles(outcome.cost(), search.onMaze() == null ? Cost.DECIMALS : 4) : null);
        row.addAll(List.of(outcome.expanded(), outcome.generated(), outcome.maxOpen()));
        if (countsComparisons) {
            row.add(outcome.comparisons());
        }
        if (countsScans) {
            row.add(outcome.scanned());
        }
        if (!shown.isEmpty()) {

            if (outcome.generated() > NodeLimit.SHOWN) {
                throw new BadInputException("this search is past the limit of " + NodeLimit.SHOWN
                        + " nodes for --show. " + Words.of("limit.more-memory"));
            }
            Trace record = recorded.get();
            Problem problem = record.problem();
            for (Shown column : shown) {
                Stream<String> names = column == Shown.PATH
                        ? IntStream.of(record.path()).map(problem::place).mapToObj(search::placeName)
                        : IntStream.of(record.order()).mapToObj(problem::name);
                row.add(names.toList());
            }
        }
        table.add(row.toArray());
    }

    private static List<Object> ends(ConfiguredSearch search) {
        if (search.instance() instanceof GraphQuery query) {
            return List.of(
                    search.placeName(query.start()),
                    query.goals().stream().map(search::placeName).collect(Collectors.joining(",")));
        }
        Query query = Objects.requireNonNull(search.onMaze());
        Tile from = query.startTile();
        Tile to = query.goalTile();
        return search.instance() instanceof Tour tour
                ? List.of(from.x(), from.y(), tour.visit(), tour.visit().goalsIn(query.grid()).length)
                : List.of(from.x(), from.y(), to.x(), to.y());
    }

    /** Whether any search was stopped at its limit. */
    boolean gaveUp() {
        return gaveUp;
    }

    Table table() {
        return table;
    }
}
