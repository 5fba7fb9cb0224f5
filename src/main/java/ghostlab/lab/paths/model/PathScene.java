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
import ghostlab.tour.Tour;
import ghostlab.tour.Visit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the Search lab is set to: one question, and an algorithm for each pane.
 *
 * @param source the maze that the question is about, or null for a graph
 */
public record PathScene(
        @Nullable Maze source,
        Instance instance,
        Convention convention,
        List<SearchOptions> options,
        Set<Overlay> overlays,
        Lens lens) {
    public static final int MAX_PANES = 4;
    public static final List<Overlay> OVERLAYS =
            List.of(Overlay.SETS, Overlay.PATH, Overlay.VALUES, Overlay.PARENTS, Overlay.COORDINATES, Overlay.CHECK);

    /** A setting that was chosen for another kind of question gives way. */
    public PathScene {
        options = options.stream().map(each -> each.fittedTo(instance)).toList();
        lens = lensesFor(instance).contains(lens) ? lens : Lens.NONE;
    }

    /** BFS beside A*. */
    public static PathScene of(@Nullable Maze source, Instance instance) {
        return new PathScene(
                source,
                instance,
                Convention.GHOSTLAB,
                List.of(SearchOptions.of(Algorithm.BFS), SearchOptions.of(Algorithm.ASTAR)),
                Set.of(Overlay.SETS, Overlay.PATH, Overlay.COORDINATES, Overlay.CHECK),
                Lens.NONE);
    }

    public static PathScene of(GraphQuery graph) {
        return of(null, graph);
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

    public static List<Lens> lensesFor(Instance instance) {
        return instance instanceof Query
                ? List.of(Lens.values())
                : instance instanceof GraphQuery ? List.of(Lens.NONE, Lens.TRUE_DISTANCE) : List.of(Lens.NONE);
    }

    /** Whether an overlay changes anything here. */
    public boolean offers(Overlay overlay) {
        return switch (overlay) {
            case CHECK -> isGraph();
            case COORDINATES -> !isGraph();
            case VALUES -> visit() == null;
            case PARENTS -> instance instanceof Query;
            default -> true;
        };
    }

    public boolean isGraph() {
        return source == null;
    }

    /** Only for a scene that {@link #isGraph}. */
    public GraphQuery graph() {
        return (GraphQuery) instance;
    }

    /** Only for a scene that is not a graph, as {@link #query} is. */
    public Maze maze() {
        return Objects.requireNonNull(source);
    }

    public Query query() {
        return instance instanceof Tour tour ? tour.query() : (Query) instance;
    }

    /** What a tour must visit, or null if this is none. */
    public @Nullable Visit visit() {
        return instance instanceof Tour tour ? tour.visit() : null;
    }

    /** Whether there is something to play out once the searches are done: a tour, or a crowd on a flow field. */
    public boolean hasWalk() {
        return visit() != null || options.stream().anyMatch(each -> each.algorithm() == Algorithm.FLOW_FIELD);
    }

    public boolean hasLandmarks() {
        return options.stream().anyMatch(each -> each.algorithm().usesH && each.heuristic() == HeuristicKind.LANDMARKS);
    }

    public Moves moves() {
        return isGraph() ? Moves.FOUR : query().moves();
    }

    /** The start's tile or node. */
    public int start() {
        return isGraph() ? graph().start() : query().start();
    }

    public String name() {
        return isGraph() ? graph().name() : maze().name();
    }

    public String teaches() {
        return isGraph() ? graph().teaches() : maze().teaches();
    }

    /** What a file would hold of it, the start and the goal aside: its grid or its graph. */
    public Object board() {
        return isGraph() ? graph().graph() : query().grid();
    }

    private PathScene asking(@Nullable Maze maze, Instance question) {
        return new PathScene(maze, question, convention, options, overlays, lens);
    }

    /** A tour stays a tour. */
    public PathScene with(Query query) {
        Visit visit = visit();
        return asking(maze().with(query.grid()), visit == null ? query : Tour.of(query, visit));
    }

    public PathScene with(GraphQuery graph) {
        return asking(null, graph);
    }

    /** With null, the question is the way to the goal again. */
    public PathScene visiting(@Nullable Visit visit) {
        return asking(source, visit == null ? query() : Tour.of(query(), visit));
    }

    /** The same panes and settings with another scene's graph, or its walls, start and goal. */
    public PathScene withBoardOf(PathScene other) {
        return other.isGraph()
                ? with(other.graph())
                : asking(other.source, other.instance).with(other.query().with(moves()));
    }

    /** The maze with the query's start and goal as its marks, so that it opens as it is now. */
    public Maze markedMaze() {
        Maze maze = maze();
        return maze.with(
                maze.marks().withStarts(query().startTile(), maze.marks().ghosts(), query().goalTile()));
    }

    public PathScene with(Moves moves) {
        return with(query().with(moves).barring(0));
    }

    public PathScene with(Convention course) {
        return new PathScene(source, instance, course, options, overlays, lens);
    }

    public PathScene with(Lens newLens) {
        return new PathScene(source, instance, convention, options, overlays, newLens);
    }

    public PathScene withOptions(List<SearchOptions> panes) {
        return new PathScene(source, instance, convention, panes, overlays, lens);
    }

    /** Our own code in every pane. */
    public PathScene withoutPrograms() {
        return withOptions(
                options.stream().map(pane -> pane.with((ProgramFile) null)).toList());
    }

    public PathScene withOverlays(Set<Overlay> shown) {
        return new PathScene(source, instance, convention, options, Set.copyOf(shown), lens);
    }

    public ConfiguredSearch search(int pane) {
        return instance.search(options.get(pane), convention);
    }

    /** The forms of the first pane's algorithm that students' traces may follow. */
    public List<ConfiguredSearch> formsToMark() {
        return options.get(0).forms(instance, convention);
    }

    /** Whether another scene runs just the same searches. */
    public boolean searchesLike(PathScene other) {
        return instance.equals(other.instance) && convention == other.convention && options.equals(other.options);
    }
}
