package ghostlab.editor;

import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Survey;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the editor shows about a maze.
 *
 * @param resolved the maze's marks with defaults filled in, if it has any floor
 * @param path A*'s way from the start to the goal, or to the first ghost if there is no goal
 */
public record MazeReview(
        Survey survey, Marks resolved, @Nullable Trace path) {
    public static MazeReview of(Maze maze, Searcher searcher) {
        Grid grid = maze.grid();
        Survey survey = Survey.of(maze);
        if (IntStream.range(0, grid.size()).noneMatch(tile -> grid.cell(tile).isOpen())) {
            return new MazeReview(survey, maze.marks(), null);
        }
        Marks marks = Playfield.fits(grid) ? Defaults.resolve(maze).marks() : maze.marks();
        Optional<Tile> goal = maze.goal()
                .or(() -> Objects.requireNonNullElse(marks.ghosts(), List.<Tile>of()).stream()
                        .findFirst());
        Trace path = goal.map(tile -> new Query(grid, grid.index(Defaults.start(maze)), grid.index(tile)))
                .map(query -> searcher.trace(GridSearch.of(query, Algorithm.ASTAR)))
                .orElse(null);
        return new MazeReview(survey, marks, path);
    }
}
