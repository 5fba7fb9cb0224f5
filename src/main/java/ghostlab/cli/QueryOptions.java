package ghostlab.cli;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.maze.Cell;
import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeFile;
import ghostlab.problem.Convention;
import ghostlab.problem.GridHeuristic;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what to search for and how. */
final class QueryOptions {
    @Option(names = "--from", paramLabel = "X,Y", description = "The start (default: the player's).")
    @Nullable
    Tile from;

    @Option(names = "--to", paramLabel = "X,Y", description = "The goal (default: the marked goal, or the only dot).")
    @Nullable
    Tile to;

    @Option(
            names = "--algorithm",
            split = ",",
            paramLabel = "NAME",
            description = "bfs, dfs, dijkstra (or ucs), greedy, astar, weighted-astar, iterative-deepening.")
    @Nullable
    List<Algorithm> algorithms;

    @Option(
            names = "--heuristic",
            paramLabel = "NAME",
            description =
                    "manhattan, euclidean, octile, zero, manhattan-tunnel or octile-tunnel. The default never overestimates.")
    @Nullable
    GridHeuristic heuristic;

    @Option(
            names = "--ties",
            paramLabel = "RULE",
            description = "low-h, oldest or newest (default: low-h, or oldest with no heuristic).")
    @Nullable
    Ties ties;

    @Option(names = "--moves", paramLabel = "4|8", description = "Default: 8 for a Moving AI map, otherwise 4.")
    @Nullable
    Moves moves;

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
                    "Whether A* reopens a closed tile when it finds a cheaper route (default: no). Unless told, mark accepts either.")
    @Nullable
    String reopen;

    /** The algorithms that were named, or else a command's usual ones. */
    List<Algorithm> algorithmsOr(Algorithm... usual) {
        if (algorithms != null && algorithms.isEmpty()) {
            throw new BadInputException("--algorithm needs a name, such as astar");
        }
        return Objects.requireNonNullElse(algorithms, List.of(usual));
    }

    Query query(MazeFile file, Tile start, Tile goal) {
        Grid grid = file.maze().grid();
        Moves allowed = moves != null ? moves : Moves.usualFor(file.format());
        return new Query(grid, grid.requireOpen(start, "the start"), grid.requireOpen(goal, "the goal"), allowed, 0);
    }

    /** The one query that the options and the maze describe. What is assumed for it is noted. */
    Query query(MazeFile file, Consumer<String> notes) {
        Maze maze = file.maze();
        Tile start = from != null ? from : Defaults.start(maze);
        Tile goal = to != null ? to : Defaults.goal(maze, Defaults.start(maze));
        Query query = query(file, start, goal);
        Defaults.endsAssumed(maze, from == null ? start : null, to == null ? goal : null)
                .forEach(notes);
        return query;
    }

    /** The same where a picture would do with any goal, but an answer would not. */
    Query statedQuery(MazeFile file, Consumer<String> notes) {
        if (to == null && file.maze().goal().isEmpty()) {
            throw new BadInputException("the maze marks no goal and has "
                    + file.maze().grid().tilesOf(Cell.DOT).count() + " dots; choose one goal with --to X,Y");
        }
        return query(file, notes);
    }

    GridSearch search(Algorithm algorithm, Query query) {
        return options(algorithm).on(query, convention);
    }

    SearchOptions options(Algorithm algorithm) {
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
