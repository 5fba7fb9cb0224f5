package ghostlab.view;

import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the Search lab is set to: one query, and an algorithm for each pane. */
public record LabScene(
        Maze maze, Query query, Convention convention, List<SearchOptions> options, Set<Overlay> overlays, Lens lens) {
    public static final int MAX_PANES = 4;
    public static final List<Overlay> OVERLAYS =
            List.of(Overlay.SETS, Overlay.PATH, Overlay.VALUES, Overlay.PARENTS, Overlay.COORDINATES);

    /** BFS beside A*, from the maze's start to its goal or, if it has none, to the tile farthest away. */
    public static LabScene of(Maze maze, Moves moves) {
        Grid grid = maze.grid();
        Tile start = Defaults.start(maze);
        return new LabScene(
                maze,
                new Query(grid, grid.index(start), grid.index(Defaults.goal(maze, start)), moves, 0),
                Convention.GHOSTLAB,
                List.of(SearchOptions.of(Algorithm.BFS), SearchOptions.of(Algorithm.ASTAR)),
                Set.of(Overlay.SETS, Overlay.PATH, Overlay.COORDINATES),
                Lens.NONE);
    }

    /** A ghost's own query, with its algorithm beside BFS. */
    public static LabScene of(Maze maze, Query query, @Nullable Algorithm algorithm) {
        Algorithm rival = algorithm == null || algorithm == Algorithm.BFS ? Algorithm.ASTAR : algorithm;
        return of(maze, query.moves())
                .with(query)
                .withOptions(List.of(SearchOptions.of(Algorithm.BFS), SearchOptions.of(rival)));
    }

    public LabScene with(Query newQuery) {
        return new LabScene(maze.with(newQuery.grid()), newQuery, convention, options, overlays, lens);
    }

    /** The same panes and settings with another scene's walls, start and goal. */
    public LabScene withBoardOf(LabScene other) {
        Query board = other.query;
        Query moved = new Query(board.grid(), board.start(), board.goal(), query.moves(), board.barred());
        return new LabScene(other.maze, moved, convention, options, overlays, lens);
    }

    /** The maze with the query's start and goal as its marks, so that it opens as it is now. */
    public Maze markedMaze() {
        return maze.with(maze.marks().withStarts(query.startTile(), maze.marks().ghosts(), query.goalTile()));
    }

    public LabScene with(Moves moves) {
        return with(new Query(query.grid(), query.start(), query.goal(), moves, 0));
    }

    public LabScene with(Convention course) {
        return new LabScene(maze, query, course, options, overlays, lens);
    }

    public LabScene with(Lens newLens) {
        return new LabScene(maze, query, convention, options, overlays, newLens);
    }

    public LabScene withOptions(List<SearchOptions> panes) {
        return new LabScene(maze, query, convention, List.copyOf(panes), overlays, lens);
    }

    public LabScene withOverlays(Set<Overlay> shown) {
        return new LabScene(maze, query, convention, options, Set.copyOf(shown), lens);
    }

    public GridSearch search(int pane) {
        return options.get(pane).on(query, convention);
    }

    /** The forms of the first pane's algorithm that students' traces may follow. */
    public List<GridSearch> formsToMark() {
        return options.get(0).forms(query, convention);
    }

    /** Whether another scene runs just the same searches. */
    public boolean searchesLike(LabScene other) {
        return query.equals(other.query) && convention == other.convention && options.equals(other.options);
    }
}
