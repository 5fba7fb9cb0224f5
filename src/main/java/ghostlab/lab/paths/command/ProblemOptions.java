package ghostlab.lab.paths.command;

import ghostlab.files.BadInputException;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.io.GraphFile;
import ghostlab.graph.io.GraphReader;
import ghostlab.kit.command.MazeOptions;
import ghostlab.kit.command.Notes;
import ghostlab.lab.paths.model.OnTour;
import ghostlab.lab.paths.model.OneGoal;
import ghostlab.lab.paths.model.PathProblem;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Cell;
import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeFile;
import ghostlab.problem.Landmarks;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.tour.Tour;
import ghostlab.tour.Visit;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that say what to search: a way through a maze or a graph, or a tour. */
public final class ProblemOptions {
    @Option(
            names = "--from",
            paramLabel = "X,Y|NAME",
            description = "The start (default: the player's, or the graph's).")
    @Nullable
    String from;

    @Option(
            names = "--to",
            paramLabel = "X,Y|NAME[,NAME]",
            description = "The goal (default: the marked goal, the only dot, or the graph's goals).")
    @Nullable
    public String to;

    @Option(
            names = "--visit",
            paramLabel = "corners|dots",
            description = "In a maze, visit all of these in place of one goal.")
    @Nullable
    public Visit visit;

    @Option(
            names = "--moves",
            paramLabel = "4|8",
            description =
                    "Default: 8 for a Moving AI map, otherwise 4. For showing bugs: 8-cut, 8-unit and 8-cut-unit.")
    @Nullable
    Moves moves;

    @Option(
            names = "--landmarks",
            paramLabel = "'X,Y X,Y'",
            description = "Up to eight tiles for --heuristic landmarks (default: spread out).")
    @Nullable
    String landmarks;

    @Mixin
    public GraphOptions graphs = new GraphOptions();

    @Mixin
    MazeOptions mazes = new MazeOptions();

    public boolean isGraph(String pathOrName) {
        boolean wanted =
                namesANode(from) || (from == null && namesANode(to)) || graphs.directed || graphs.estimates != null;
        return mazes.legend.equals(Legend.EMPTY) && GraphReader.isGraph(pathOrName, wanted);
    }

    private static boolean namesANode(@Nullable String end) {
        return end != null && !Tile.isWrittenIn(end);
    }

    /** The question that a file and the options describe. It must have a goal, since an answer depends on it. */
    public PathScene open(String pathOrName, CommandSpec command) {
        return isGraph(pathOrName)
                ? PathScene.of(openGraph(pathOrName, false, command))
                : scene(pathOrName, openMaze(pathOrName, command), false, command);
    }

    /** {@code anyGoal} is for a picture, which would do with one that is guessed. */
    public GraphQuery openGraph(String pathOrName, boolean anyGoal, CommandSpec command) {
        if (visit != null || moves != null || landmarks != null || mazes.wrap != null) {
            throw new BadInputException(
                    "--visit, --moves, --landmarks and --wrap are for mazes, and " + pathOrName + " is a graph");
        }
        GraphFile file = graphs.open(pathOrName, command);
        GraphQuery query = BadInputException.naming(
                pathOrName, () -> file.query(from, to, anyGoal, Notes.about(pathOrName, command)));
        if (file.graph().hasH()
                && !file.goals().isEmpty()
                && !Set.copyOf(file.goals()).equals(Set.copyOf(query.goals()))) {
            Notes.about(pathOrName, command)
                    .accept("its h values were written for another goal; --heuristic zero leaves them out");
        }
        return query;
    }

    public MazeFile openMaze(String pathOrName, CommandSpec command) {
        MazeFile file = mazes.open(pathOrName, command);
        if (graphs.estimates != null || graphs.directed) {
            throw new BadInputException("--h and --directed are for graphs, and " + pathOrName + " is read as a maze");
        }
        return file;
    }

    public PathScene scene(String name, MazeFile file, boolean anyGoal, CommandSpec command) {
        Consumer<String> notes = Notes.about(name, command);
        return PathScene.of(BadInputException.<PathProblem>naming(
                name,
                () -> visit != null
                        ? new OnTour(file.maze(), tour(file, visit, notes))
                        : new OneGoal(file.maze(), query(file, anyGoal, notes))));
    }

    private Tile start(Maze maze) {
        String given = from;
        return given == null ? Defaults.start(maze) : BadInputException.naming("--from", () -> Tile.parse(given));
    }

    private Query query(MazeFile file, boolean anyGoal, Consumer<String> notes) {
        Maze maze = file.maze();
        String given = to;
        if (given == null && !anyGoal && maze.goal().isEmpty()) {
            throw new BadInputException("the maze marks no goal and has "
                    + maze.grid().tilesOf(Cell.DOT).count()
                    + " dots; choose one goal with --to X,Y, or all with --visit dots");
        }
        Tile start = start(maze);
        Tile goal = given == null
                ? Defaults.goal(maze, Defaults.start(maze))
                : BadInputException.naming("--to", () -> Tile.parse(given));
        Query query = query(file, start, goal);
        Defaults.endsAssumed(maze, from == null ? start : null, given == null ? goal : null)
                .forEach(notes);
        return query;
    }

    Query query(MazeFile file, Tile start, Tile goal) {
        Grid grid = file.maze().grid();
        Moves allowed = moves != null ? moves : Moves.usualFor(file.format());
        Query query =
                new Query(grid, grid.requireOpen(start, "the start"), grid.requireOpen(goal, "the goal"), allowed, 0);
        return landmarks == null ? query : query.withLandmarks(Tile.parseAll(landmarks, Landmarks.MOST));
    }

    private Tour tour(MazeFile file, Visit goals, Consumer<String> notes) {
        if (to != null) {
            throw new BadInputException("a tour ends wherever its last goal is, so --to cannot go with --visit");
        }
        Tile start = start(file.maze());
        Tour tour = Tour.of(query(file, start, start), goals);
        Defaults.endsAssumed(file.maze(), from == null ? start : null, null).forEach(notes);
        tour.unreachable().stream()
                .findFirst()
                .ifPresent(goal -> notes.accept(goal + " cannot be reached, so there is no tour"));
        if (goals == Visit.DOTS
                && file.maze().grid().tilesOf(Cell.PELLET).findAny().isPresent()) {
            notes.accept("the tour eats the dots, and need not eat the pellets");
        }
        return tour;
    }
}
