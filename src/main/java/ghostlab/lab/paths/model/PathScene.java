package ghostlab.lab.paths.model;

import ghostlab.files.ProgramFile;
import ghostlab.graph.GraphQuery;
import ghostlab.kit.board.Overlay;
import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Instance;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.tour.Visit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the lab of paths is set to: one problem, and an algorithm for each pane. */
public record PathScene(
        PathProblem problem, Convention convention, List<SearchOptions> options, Set<Overlay> overlays, Lens lens) {
    public static final int MAX_PANES = 4;

    public static final List<Overlay> OVERLAYS =
            List.of(Overlay.SETS, Overlay.PATH, Overlay.VALUES, Overlay.PARENTS, Overlay.COORDINATES, Overlay.CHECK);

    /** A setting that was chosen for another kind of problem gives way. */
    public PathScene {
        options =
                options.stream().map(each -> each.fittedTo(problem.instance())).toList();
        lens = problem.lenses().contains(lens) ? lens : Lens.NONE;
    }

    /** BFS beside A*. */
    public static PathScene of(PathProblem problem) {
        return new PathScene(
                problem,
                Convention.GHOSTLAB,
                List.of(SearchOptions.of(Algorithm.BFS), SearchOptions.of(Algorithm.ASTAR)),
                Set.of(Overlay.SETS, Overlay.PATH, Overlay.COORDINATES, Overlay.CHECK),
                Lens.NONE);
    }

    public static PathScene of(GraphQuery graph) {
        return of(new OnGraph(graph));
    }

    public static PathScene of(Maze maze, Query query) {
        return of(new OneGoal(maze, query));
    }

    /** From the maze's start to its goal or, if it has none, to the tile farthest away. */
    public static PathScene of(Maze maze, Moves moves) {
        Grid grid = maze.grid();
        Tile start = Defaults.start(maze);
        return of(maze, new Query(grid, grid.index(start), grid.index(Defaults.goal(maze, start)), moves, 0));
    }

    /** A ghost's own query, with its algorithm beside BFS. */
    public static PathScene of(Maze maze, Query query, @Nullable SearchOptions own) {
        SearchOptions rival = own == null || own.algorithm() == Algorithm.BFS ? SearchOptions.of(Algorithm.ASTAR) : own;
        return of(maze.with(query.grid()), query).withOptions(List.of(SearchOptions.of(Algorithm.BFS), rival));
    }

    public Instance instance() {
        return problem.instance();
    }

    public String name() {
        return problem.name();
    }

    public boolean isGraph() {
        return problem instanceof OnGraph;
    }

    /** For the tools of a graph's board. */
    public GraphQuery graph() {
        return ((OnGraph) problem).instance();
    }

    /** For the tools of a maze's board, as {@link #query} is. */
    public Maze maze() {
        return ((OnMaze) problem).maze();
    }

    public Query query() {
        return ((OnMaze) problem).query();
    }

    /** What a tour must visit, or null if this is none. */
    public @Nullable Visit visit() {
        return problem instanceof OnMaze maze ? maze.visit() : null;
    }

    /** Whether there is something to play out once the searches are done: a tour, or a crowd on a flow field. */
    public boolean hasWalk() {
        return visit() != null || options.stream().anyMatch(each -> each.algorithm() == Algorithm.FLOW_FIELD);
    }

    public boolean hasLandmarks() {
        return options.stream().anyMatch(each -> each.algorithm().usesH && each.heuristic() == HeuristicKind.LANDMARKS);
    }

    /** Our own code in every pane. */
    public PathScene withoutPrograms() {
        return withOptions(
                options.stream().map(pane -> pane.with((ProgramFile) null)).toList());
    }

    public PathScene with(Moves moves) {
        return with(query().with(moves).barring(0));
    }

    public PathScene with(PathProblem other) {
        return new PathScene(other, convention, options, overlays, lens);
    }

    /** A tour stays a tour. */
    public PathScene with(Query query) {
        return with(((OnMaze) problem).with(query));
    }

    public PathScene with(GraphQuery graph) {
        return with(new OnGraph(graph));
    }

    /** With null, the problem is the way to the goal again. */
    public PathScene visiting(@Nullable Visit visit) {
        return with(OnMaze.of(maze(), query(), visit));
    }

    public PathScene with(Convention course) {
        return new PathScene(problem, course, options, overlays, lens);
    }

    public PathScene with(Lens newLens) {
        return new PathScene(problem, convention, options, overlays, newLens);
    }

    public PathScene withOptions(List<SearchOptions> panes) {
        return new PathScene(problem, convention, panes, overlays, lens);
    }

    /** After a change to the list of panes. */
    public PathScene withPanes(Consumer<List<SearchOptions>> change) {
        List<SearchOptions> panes = new ArrayList<>(options);
        change.accept(panes);
        return withOptions(panes);
    }

    /** With a pane for the first algorithm that is not on show yet. */
    public PathScene withAnotherPane() {
        return withPanes(panes -> panes.add(Stream.of(Algorithm.ASTAR, Algorithm.BFS, Algorithm.GREEDY, Algorithm.DFS)
                .filter(algorithm -> options.stream().noneMatch(each -> each.algorithm() == algorithm))
                .findFirst()
                .map(SearchOptions::of)
                .orElseThrow()));
    }

    /** With an algorithm in the first pane. A pane that has it already changes places with the first, settings and all. */
    public PathScene withFirst(Algorithm algorithm) {
        int found = options.stream().map(SearchOptions::algorithm).toList().indexOf(algorithm);
        return withPanes(
                found < 0
                        ? panes -> panes.set(0, SearchOptions.of(algorithm))
                        : panes -> Collections.swap(panes, 0, found));
    }

    public PathScene withOverlays(Set<Overlay> shown) {
        return new PathScene(problem, convention, options, Set.copyOf(shown), lens);
    }

    public ConfiguredSearch search(int pane) {
        return instance().search(options.get(pane), convention);
    }

    /** The forms of the first pane's algorithm that students' traces may follow. */
    public List<ConfiguredSearch> formsToMark() {
        return options.get(0).forms(instance(), convention);
    }

    /** Whether another scene runs just the same searches. */
    public boolean searchesLike(PathScene other) {
        return instance().equals(other.instance()) && convention == other.convention && options.equals(other.options);
    }
}
