package ghostlab.cli;

import ghostlab.experiment.Parallel;
import ghostlab.explain.TraceTable;
import ghostlab.files.BadInputException;
import ghostlab.files.FileKind;
import ghostlab.files.OutputKind;
import ghostlab.files.TextFiles;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.export.Printouts;
import ghostlab.view.LabScene;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.Outcome;
import ghostlab.search.Query;
import ghostlab.search.Searcher;
import ghostlab.search.Strategy;
import ghostlab.search.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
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
        List<Strategy> strategies = algorithms.stream()
                .map(algorithm -> options.strategy(algorithm, first))
                .toList();
        if (strategies.stream()
                .anyMatch(strategy -> strategy.heuristic().mayOverestimate(first.grid(), first.moves()))) {
            note("this heuristic can overestimate here, so A* may miss the cheapest path");
        }
        Table table = trace ? traces(first, strategies) : outcomes(queries, strategies);
        if (worksheet != null) {
            LabScene scene = LabScene.of(file.maze(), first, null)
                    .with(options.convention)
                    .withRecipes(List.of(options.recipe(algorithms.get(0))));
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
            return List.of(BadInputException.naming(
                    mazeName, () -> options.statedQuery(file, Notes.about(mazeName, spec))));
        }
        if (options.from != null || options.to != null || trace || worksheet != null) {
            throw new BadInputException(
                    "--from, --to, --trace and --worksheet are for one query, so they cannot go with scenarios");
        }
        return ScenarioReader.read(scenarios, file.maze().grid(), Notes.about(scenarios, spec)).stream()
                .map(scenario -> options.query(file, scenario.from(), scenario.to()))
                .toList();
    }

    private Table outcomes(List<Query> queries, List<Strategy> strategies) {
        List<String> columns = new ArrayList<>(
                List.of("algorithm", "from_x", "from_y", "to_x", "to_y", "cost", "expanded", "generated", "max_open"));
        if (options.variant.countsComparisons()) {
            columns.add("comparisons");
        }
        // Each thread has a searcher's memory, which for the largest maps is too much to have many times over.
        int threads = queries.get(0).grid().size() > 1 << 20 ? 1 : Parallel.cores();
        Table table = format.table(spec, columns);
        AtomicBoolean gaveUp = new AtomicBoolean();
        Parallel.forEach(
                queries.size(),
                threads,
                Searcher::new,
                (searcher, index) -> strategies.stream()
                        .map(strategy -> searcher.search(queries.get(index), strategy))
                        .toList(),
                (outcomes, index) -> {
                    for (int at = 0; at < outcomes.size(); at++) {
                        table.add(Arrays.copyOf(
                                row(queries.get(index), strategies.get(at), outcomes.get(at)), columns.size()));
                        gaveUp.compareAndSet(false, outcomes.get(at).gaveUp());
                    }
                });
        if (gaveUp.get()) {
            note("a search was stopped at its limit, so its empty cost does not mean that there is no path");
        }
        return table;
    }

    private static @Nullable Object[] row(Query query, Strategy strategy, Outcome outcome) {
        Tile from = query.startTile();
        Tile to = query.goalTile();
        return new @Nullable Object[] {
            strategy.algorithm(),
            from.x(),
            from.y(),
            to.x(),
            to.y(),
            outcome.found() ? Cost.inTiles(outcome.cost(), 4) : null,
            outcome.expanded(),
            outcome.generated(),
            outcome.maxOpen(),
            outcome.comparisons()
        };
    }

    private Table traces(Query query, List<Strategy> strategies) {
        List<Trace> traces = strategies.stream()
                .map(strategy -> TraceTable.search(query, strategy))
                .toList();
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
