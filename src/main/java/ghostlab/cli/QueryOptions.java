package ghostlab.cli;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.view.LabScene;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to search. */
final class QueryOptions {

    @Option(
            names = "--algorithm",
            split = ",",
            paramLabel = "NAME",
            description =
                    "bfs, dfs, dijkstra (or ucs), greedy, astar, weighted-astar, iterative-deepening, ida-star; for one goal in a maze, bidirectional, jump-point, junctions and flow-field. With --visit, also nearest-first.")
    @Nullable
    List<Algorithm> algorithms;

    @Option(
            names = "--heuristic",
            paramLabel = "NAME",
            description =
                    "manhattan, euclidean, octile, chebyshev, zero, manhattan-tunnel, octile-tunnel, chebyshev-tunnel or landmarks. The default never overestimates. On a graph: given or zero. With --visit: goals-left, farthest, farthest-maze or spanning-tree (the default).")
    @Nullable
    HeuristicKind heuristic;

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
    Convention convention = Convention.GHOSTLAB;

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
    List<Algorithm> algorithmsOr(Algorithm... usual) {
        if (algorithms != null && algorithms.isEmpty()) {
            throw new BadInputException("--algorithm needs a name, such as astar");
        }
        return Objects.requireNonNullElse(algorithms, List.of(usual));
    }

    /** A scene with a pane for each algorithm. A choice that its question has no place for is refused. */
    LabScene applyTo(LabScene scene, List<Algorithm> chosen) {
        return scene.with(convention)
                .withOptions(chosen.stream()
                        .map(algorithm -> options(algorithm).requireFitFor(scene.instance()))
                        .toList());
    }

    private SearchOptions options(Algorithm algorithm) {
        int hundredths = weight == null ? SearchOptions.DEFAULT_WEIGHT : SearchOptions.parseWeight(weight);
        return new SearchOptions(
                algorithm,
                heuristic,
                ties,
                hundredths,
                variant,
                goalTest,
                reopen == null
                        ? null
                        : BadInputException.naming(
                                "--reopen", () -> Names.parseYesOrNo(Objects.requireNonNull(reopen))));
    }
}
