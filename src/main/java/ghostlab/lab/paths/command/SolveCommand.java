package ghostlab.lab.paths.command;

import ghostlab.batch.QueryBatch;
import ghostlab.files.BadInputException;
import ghostlab.files.FileKind;
import ghostlab.files.Names;
import ghostlab.files.OutputKind;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.graph.GraphLayout;
import ghostlab.graph.HeuristicAudit;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.ForceOption;
import ghostlab.kit.command.Notes;
import ghostlab.kit.command.Table;
import ghostlab.kit.command.TableCommand;
import ghostlab.kit.words.AuditWords;
import ghostlab.kit.words.ProgramWords;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathResults;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.TraceTable;
import ghostlab.lab.paths.paint.TraceSheets;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Preparation;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.program.ProgramRun;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.NodeLimit;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(
        name = "solve",
        description = "Finds paths and counts the work: a row for each query and algorithm.",
        sortOptions = false)
public final class SolveCommand extends TableCommand {

    @Parameters(
            paramLabel = "MAZE|GRAPH",
            description =
                    "A maze or graph file, a .scen file beside its map, or a bundled name such as classic or romania.")
    private String mazeName;

    @Option(
            names = "--scenarios",
            paramLabel = "FILE.scen",
            description = "Take the queries from a Moving AI scenario file.")
    private @Nullable Path scenarios;

    @Mixin
    private ProblemOptions problem = new ProblemOptions();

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
    private List<SolveTable.Shown> shown = new ArrayList<>();

    @Option(
            names = "--worksheet",
            paramLabel = "FILE.html",
            description = "Also save the first algorithm's trace table as a page to print.")
    private @Nullable Path worksheet;

    @Option(names = "--blank", description = "Leave the worksheet's table for the student to fill in.")
    private boolean blank;

    @Mixin
    private ForceOption force = new ForceOption();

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
            force.check(worksheet, OutputKind.PAGE, mazeName, problem.graphs.input());
        }
        List<SearchOptions> algorithms = options.algorithmsOr(Algorithm.BFS, Algorithm.ASTAR);
        (scenarios == null ? solveOne(algorithms) : solveAll(scenarios, algorithms)).finish();
        return ExitCode.OK;
    }

    private void note(String text) {
        say("Note: " + text + ".");
    }

    private Table solveOne(List<SearchOptions> algorithms) {
        PathScene scene = options.applyTo(problem.open(mazeName, spec), algorithms);
        if (worksheet != null) {
            QueryOptions.refusePrograms(algorithms, "a worksheet");
        }
        warnAbout(scene);
        Table table = trace
                ? traces(scene)
                : outcomes(scene, rows -> scene.options().forEach(each -> solve(scene, each, rows)));
        if (worksheet != null) {
            PathScene drawn = scene.isGraph() ? scene.with(GraphLayout.ifNeeded(scene.graph())) : scene;
            TextFiles.save(worksheet, TraceSheets.traceTable(drawn, !blank));
        }
        return table;
    }

    private void solve(PathScene scene, SearchOptions each, SolveTable rows) {
        if (each.runsProgram()) {
            rows.add(run(scene, each));
        } else {
            rows.add(scene.instance().search(each, scene.convention()));
        }
    }

    private Table solveAll(Path file, List<SearchOptions> algorithms) {
        if (problem.from != null || problem.to != null || problem.visit != null || trace || worksheet != null) {
            throw new BadInputException(
                    "--from, --to, --visit, --trace and --worksheet are for one query, so they cannot go with scenarios");
        }
        QueryOptions.refusePrograms(algorithms, "a file of scenarios");
        MazeFile map = problem.openMaze(mazeName, spec);
        List<Query> queries = ScenarioReader.read(file, map.maze().grid(), notes(file)).stream()
                .map(scenario -> problem.query(map, scenario.from(), scenario.to()))
                .toList();
        PathScene scene = options.applyTo(PathScene.of(map.maze(), queries.get(0)), algorithms);
        warnAbout(scene);
        List<GridSearch> searches = searches(scene).map(GridSearch.class::cast).toList();
        return outcomes(
                scene,
                rows -> new QueryBatch(queries, searches).run(Progress.UNWATCHED, (outcomes, index) -> {
                    for (int at = 0; at < outcomes.size(); at++) {
                        rows.add(searches.get(at).on(queries.get(index)), outcomes.get(at));
                    }
                }));
    }

    private Trace run(PathScene scene, SearchOptions own) {
        ProgramRun run = ProgramRun.of(scene.instance(), own, scene.convention(), NodeLimit.SHOWN, Notes.console(spec));
        if (run.report() != null) {
            say("Note: " + ProgramWords.verdict(run));
        }
        return run.trace();
    }

    /** Those that are all our own. */
    private static Stream<ConfiguredSearch> searches(PathScene scene) {
        return IntStream.range(0, scene.options().size())
                .filter(pane -> !scene.options().get(pane).runsProgram())
                .mapToObj(scene::search);
    }

    /** Says what could make a path dearer than the cheapest. */
    private void warnAbout(PathScene scene) {
        boolean guesses = searches(scene).anyMatch(ConfiguredSearch::mayOverestimate);
        if (scene.isGraph() && guesses) {
            HeuristicAudit audit = new HeuristicAudit(scene.graph(), new Searcher());
            if (!audit.isConsistent()) {
                say("Note: " + AuditWords.both(scene.graph().graph(), audit));
            }
        } else if (guesses) {
            note("this heuristic can overestimate here, so A* may miss the cheapest path");
        } else if (scene.isGraph()
                && options.heuristic == null
                && searches(scene).anyMatch(search -> search.strategy().algorithm().usesH)) {
            note("the graph has no h values, so h is 0 everywhere");
        }
        PathResults.requireRoom(scene);
        searches(scene)
                .filter(GridSearch.class::isInstance)
                .map(GridSearch.class::cast)
                .forEach(this::noteMethod);
        if (options.goalTest == GoalTest.EARLY && scene.options().stream().anyMatch(each -> each.algorithm().usesG)) {
            note("with an early goal test, Dijkstra's algorithm and A* may miss the cheapest path");
        }
    }

    private void noteMethod(GridSearch search) {
        Preparation prepared = search.prepare();
        if (prepared.tiles() > 0) {
            say("Note: " + SearchWords.title(search) + ". "
                    + Words.of("lab.prepared", prepared.tiles(), Math.max(1, prepared.bytes() >> 10)));
        }
        if (search.strategy().algorithm() == Algorithm.JUMP_POINT
                && search.query().moves().isFaulty()) {
            say("Note: " + Words.of("step.faulty-moves"));
        }
    }

    private Table outcomes(PathScene scene, Consumer<SolveTable> fill) {
        SolveTable rows = new SolveTable(this::table, scene, shown);
        fill.accept(rows);
        if (rows.gaveUp()) {
            note("a search was stopped at its limit, so its empty cost does not mean that there is no path"
                    + (scene.visit() == null
                            ? ""
                            : ". Each goal doubles a tour's states; try fewer, or --algorithm nearest-first"));
        }
        return rows.table();
    }

    private Table traces(PathScene scene) {
        List<Trace> traces = scene.options().stream()
                .map(each -> each.runsProgram()
                        ? TraceTable.requireShort(run(scene, each))
                        : TraceTable.search(scene.instance().search(each, scene.convention())))
                .toList();
        Table table = table("algorithm", "step", Names.of(scene.problem().noun()), "frontier", "closed");
        for (Trace trace : traces) {
            TraceTable.rows(trace)
                    .forEach(row -> table.add(
                            SolveTable.nameOf(trace), Integer.valueOf(row.get(0)), row.get(1), row.get(2), row.get(3)));
        }
        return table;
    }
}
