package ghostlab.lab.paths.command;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.files.TextFiles;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to search. */
public final class QueryOptions {

    @Option(
            names = "--algorithm",
            split = ",",
            paramLabel = "NAME",
            description =
                    "bfs, dfs, dijkstra (or ucs), greedy, astar, weighted-astar, iterative-deepening, ida-star; for one goal in a maze, bidirectional, jump-point, junctions and flow-field. With --visit, also nearest-first. Or a .py or .java program.")
    @Nullable
    public List<String> algorithms;

    @Option(
            names = "--heuristic",
            paramLabel = "NAME",
            description =
                    "manhattan, euclidean, octile, chebyshev, zero, manhattan-tunnel, octile-tunnel, chebyshev-tunnel or landmarks. The default never overestimates. On a graph: given or zero. With --visit: goals-left, farthest, farthest-maze or spanning-tree (the default). Or a .py or .java program.")
    @Nullable
    String heuristic;

    @Option(
            names = "--ties",
            paramLabel = "RULE",
            description = "low-h, oldest, newest or alphabetical (default: low-h, or oldest with no heuristic).")
    @Nullable
    Ties ties;

    @Option(names = "--weight", paramLabel = "W", description = "What weighted-astar multiplies h by (default: 2).")
    @Nullable
    String weight;

    @Option(
            names = "--convention",
            paramLabel = "berkeley|cs50",
            description = "Order neighbours, break ties and count as that course does.")
    public Convention convention = Convention.GHOSTLAB;

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "For lessons: heap or unsorted-list, which count comparisons, or no-closed-set.")
    Variant variant = Variant.STANDARD;

    @Option(
            names = "--goal-test",
            paramLabel = "late|early",
            description =
                    "Test a tile on taking it (the default) or on generating it. Unless told, mark accepts either for bfs, dfs and greedy.")
    @Nullable
    GoalTest goalTest;

    @Option(
            names = "--reopen",
            paramLabel = "yes|no",
            description =
                    "Whether A* reopens a closed tile when it finds a cheaper route (default: only with a graph's given h). Unless told, mark accepts either.")
    @Nullable
    String reopen;

    /** The algorithms that were named, or else a command's usual ones. */
    public List<SearchOptions> algorithmsOr(Algorithm... usual) {
        if (algorithms != null && algorithms.isEmpty()) {
            throw new BadInputException("--algorithm needs a name, such as astar");
        }
        return algorithms == null
                ? Stream.of(usual).map(this::options).toList()
                : algorithms.stream().map(this::options).toList();
    }

    /** A student's search is shown as if it meant to be BFS, which has the fewest rules of its own. */
    private SearchOptions options(String name) {
        if (!ProgramFile.isOne(name)) {
            return options(BadInputException.naming("--algorithm", () -> Algorithm.parse(name)));
        }
        if (namesProgram()) {
            throw new BadInputException("a program can be the algorithm or the heuristic, but not both in one call");
        }
        return options(Algorithm.BFS).with(ProgramFile.of(TextFiles.path(name), ProgramFile.Kind.SEARCH));
    }

    private boolean namesProgram() {
        return heuristic != null && ProgramFile.isOne(heuristic);
    }

    /** For where no code may run. */
    public static void refusePrograms(List<SearchOptions> chosen, String what) {
        if (chosen.stream().anyMatch(options -> options.program() != null)) {
            throw new BadInputException(what + " never runs a program");
        }
    }

    /** A scene with a pane for each algorithm. A choice that its question has no place for is refused. */
    public PathScene applyTo(PathScene scene, List<SearchOptions> chosen) {
        return scene.with(convention)
                .withOptions(chosen.stream()
                        .map(options -> options.requireFitFor(scene.instance()))
                        .toList());
    }

    private SearchOptions options(Algorithm algorithm) {
        String named = heuristic;
        String reopens = reopen;
        int hundredths = weight == null ? SearchOptions.DEFAULT_WEIGHT : SearchOptions.parseWeight(weight);
        HeuristicKind kind = named == null || namesProgram()
                ? null
                : BadInputException.naming("--heuristic", () -> Names.parse(named, HeuristicKind.class));
        Boolean again =
                reopens == null ? null : BadInputException.naming("--reopen", () -> Names.parseYesOrNo(reopens));
        ProgramFile program = named != null && namesProgram()
                ? ProgramFile.of(TextFiles.path(named), ProgramFile.Kind.HEURISTIC)
                : null;
        return new SearchOptions(algorithm, kind, ties, hundredths, variant, goalTest, again, program);
    }
}
