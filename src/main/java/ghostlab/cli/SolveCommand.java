package ghostlab.cli;

import ghostlab.experiment.QueryBatch;
import ghostlab.explain.TraceTable;
import ghostlab.explain.Words;
import ghostlab.export.Printouts;
import ghostlab.files.BadInputException;
import ghostlab.files.FileKind;
import ghostlab.files.Names;
import ghostlab.files.OutputKind;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.GoalTest;
import ghostlab.search.NodeLimit;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import ghostlab.view.LabScene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@picocli.CommandLine.Command(
        name = "solve",
        description = "Finds paths and counts the work: a row for each query and algorithm.",
        sortOptions = false)
final class SolveCommand implements Callable<Integer> {
    enum Shown {
        PATH,
        ORDER
    }

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "MAZE",
            description = "A maze file, a .scen file beside its map, or a bundled name such as classic.")
    private String mazeName;

    @Option(
            names = "--scenarios",
            paramLabel = "FILE.scen",
            description = "Take the queries from a Moving AI scenario file.")
    private @Nullable Path scenarios;

    @Mixin
    private QueryOptions options = new QueryOptions();

    @Option(
            names = "--trace",
            description = "Print a row for each expansion: the tile, the frontier and the closed set.")
    private boolean trace;

    @Option(
            names = "--show",
            split = ",",
            paramLabel = "path,order",
            description = "Add columns: the path with both its ends, and the tiles in the order they were expanded.")
    private List<Shown> shown = new ArrayList<>();

    @Option(
            names = "--worksheet",
            paramLabel = "FILE.html",
            description = "Also save the first algorithm's trace table as a page to print.")
    private @Nullable Path worksheet;

    @Option(names = "--blank", description = "Leave the worksheet's table for the student to fill in.")
    private boolean blank;

    @Mixin
    private ForceOption force = new ForceOption();

    @Mixin
    private MazeOptions mazes = new MazeOptions();

    @Mixin
    private Table.FormatOption format = new Table.FormatOption();

    @Override
    public Integer call() {
        if (blank && worksheet == null) {
            throw new BadInputException("--blank is for a worksheet; name its file with --worksheet");
        }
        if (trace && !shown.isEmpty()) {
            throw new BadInputException("--show adds to the table of results, and --trace prints another in its place");
        }
        if (scenarios == null && FileKind.of(mazeName) == FileKind.SCENARIOS) {
            scenarios = TextFiles.path(mazeName);
            mazeName = ScenarioReader.mapOf(scenarios).toString();
        }
        if (worksheet != null) {
            force.check(worksheet, OutputKind.PAGE, mazeName);
        }
        MazeFile file = mazes.open(mazeName, spec);
        List<Query> queries = queries(file);
        List<Algorithm> algorithms = options.algorithmsOr(Algorithm.BFS, Algorithm.ASTAR);
        Query first = queries.get(0);
        List<GridSearch> searches = algorithms.stream()
                .map(algorithm -> options.search(algorithm, first))
                .toList();
        if (searches.stream().anyMatch(GridSearch::mayOverestimate)) {
            note("this heuristic can overestimate here, so A* may miss the cheapest path");
        }
        if (options.goalTest == GoalTest.EARLY && algorithms.stream().anyMatch(algorithm -> algorithm.usesG)) {
            note("with an early goal test, Dijkstra's algorithm and A* may miss the cheapest path");
        }
        Table table = trace ? traces(searches) : outcomes(queries, searches);
        if (worksheet != null) {
            LabScene scene = LabScene.of(file.maze(), first, null)
                    .with(options.convention)
                    .withOptions(List.of(options.options(algorithms.get(0))));
            TextFiles.save(worksheet, Printouts.traceTable(scene, !blank));
        }
        table.finish();
        return CommandLineApp.OK;
    }

    private void note(String text) {
        spec.commandLine().getErr().println("Note: " + text + ".");
    }

    private List<Query> queries(MazeFile file) {
        if (scenarios == null) {
            return List.of(
                    BadInputException.naming(mazeName, () -> options.statedQuery(file, Notes.about(mazeName, spec))));
        }
        if (options.from != null || options.to != null || trace || worksheet != null) {
            throw new BadInputException(
                    "--from, --to, --trace and --worksheet are for one query, so they cannot go with scenarios");
        }
        return ScenarioReader.read(scenarios, file.maze().grid(), Notes.about(scenarios, spec)).stream()
                .map(scenario -> options.query(file, scenario.from(), scenario.to()))
                .toList();
    }

    private Table outcomes(List<Query> queries, List<GridSearch> searches) {
        List<String> columns = new ArrayList<>(
                List.of("algorithm", "from_x", "from_y", "to_x", "to_y", "cost", "expanded", "generated", "max_open"));
        if (options.variant.countsComparisons()) {
            columns.add("comparisons");
        }
        shown.stream().distinct().map(Names::of).forEach(columns::add);
        Table table = format.table(spec, columns);
        AtomicBoolean gaveUp = new AtomicBoolean();
        Searcher searcher = new Searcher();
        new QueryBatch(queries, searches).run(Progress.UNWATCHED, (outcomes, index) -> {
            for (int at = 0; at < outcomes.size(); at++) {
                table.add(row(searches.get(at).on(queries.get(index)), outcomes.get(at), searcher));
                gaveUp.compareAndSet(false, outcomes.get(at).gaveUp());
            }
        });
        if (gaveUp.get()) {
            note("a search was stopped at its limit, so its empty cost does not mean that there is no path");
        }
        return table;
    }

    private @Nullable Object[] row(GridSearch search, Outcome outcome, Searcher searcher) {
        Tile from = search.query().startTile();
        Tile to = search.query().goalTile();
        List<@Nullable Object> row =
                new ArrayList<>(List.of(search.strategy().algorithm(), from.x(), from.y(), to.x(), to.y()));
        row.add(outcome.found() ? Cost.inTiles(outcome.cost(), 4) : null);
        row.addAll(List.of(outcome.expanded(), outcome.generated(), outcome.maxOpen()));
        if (options.variant.countsComparisons()) {
            row.add(outcome.comparisons());
        }
        if (!shown.isEmpty()) {
            // The search is run again for its record, since a whole batch's records would not fit in memory.
            if (outcome.generated() > NodeLimit.SHOWN) {
                throw new BadInputException("this search is past the limit of " + NodeLimit.SHOWN
                        + " nodes for --show. " + Words.of("limit.more-memory"));
            }
            Trace record = searcher.trace(search);
            shown.stream()
                    .distinct()
                    .map(column -> column == Shown.PATH ? record.path() : record.order())
                    .forEach(states -> row.add(IntStream.of(states)
                            .mapToObj(search.problem()::name)
                            .toList()));
        }
        return row.toArray();
    }

    private Table traces(List<GridSearch> searches) {
        List<Trace> traces = searches.stream().map(TraceTable::search).toList();
        Table table = format.table(spec, "algorithm", "step", "tile", "frontier", "closed");
        for (Trace trace : traces) {
            TraceTable.rows(trace)
                    .forEach(row -> table.add(
                            trace.strategy().algorithm(),
                            Integer.valueOf(row.get(0)),
                            row.get(1),
                            row.get(2),
                            row.get(3)));
        }
        return table;
    }
}
