package ghostlab.lab.paths.model;

import ghostlab.dice.Dice;
import ghostlab.files.FileKind;
import ghostlab.files.Names;
import ghostlab.kit.scene.RandomTiles;
import ghostlab.kit.scene.StepWriter;
import ghostlab.maze.Direction;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeWriter;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.tour.Tour;
import ghostlab.tour.Visit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a way to one goal and a tour have in common. */
public interface OnMaze extends PathProblem {
    /** With no visit, it is the way to the query's goal. */
    static OnMaze of(Maze maze, Query query, @Nullable Visit visit) {
        return visit == null ? new OneGoal(maze, query) : new OnTour(maze, Tour.of(query, visit));
    }

    Maze maze();

    Query query();

    @Nullable
    Visit visit();

    default OnMaze with(Query other) {
        return of(maze().with(other.grid()), other, visit());
    }

    /** The maze with the query's start and goal as its marks, so that it opens as it is now. */
    default Maze markedMaze() {
        return maze().with(maze().marks()
                .withStarts(query().startTile(), maze().marks().ghosts(), query().goalTile()));
    }

    @Override
    default String name() {
        return maze().name();
    }

    @Override
    default String teaches() {
        return maze().teaches();
    }

    @Override
    default Object board() {
        return query().grid();
    }

    @Override
    default long weight() {
        return query().places();
    }

    @Override
    default int start() {
        return query().start();
    }

    @Override
    default List<Integer> goals() {
        return List.of(query().goal());
    }

    @Override
    default Problem.Noun noun() {
        return Problem.Noun.TILE;
    }

    @Override
    default Moves moves() {
        return query().moves();
    }

    @Override
    default Algorithm exactAlgorithm() {
        return Algorithm.ASTAR;
    }

    @Override
    default PathProblem redrawn(Dice dice) {
        RandomTiles places = new RandomTiles(query().grid(), start(), dice);
        return with(query().between(
                        query().grid().index(places.any()), query().grid().index(places.any())));
    }

    @Override
    default PathProblem withBoardOf(PathProblem earlier) {
        return earlier instanceof OnMaze other ? other.with(other.query().with(moves())) : earlier;
    }

    @Override
    default void write(StepWriter writer) {
        Query query = query();
        writer.maze(maze(), UnaryOperator.identity());
        writer.line("from", Tile.writeAll(List.of(query.startTile())));
        writer.line("to", Tile.writeAll(List.of(query.goalTile())));
        Optional.ofNullable(visit()).ifPresent(visit -> writer.line("visit", Names.of(visit)));
        if (query.barred() != 0) {
            writer.names("barred", Direction.ALL.stream().filter(way -> way.isIn(query.barred())));
        }
        writer.line("moves", query.moves().written);
        if (!query.landmarks().isEmpty()) {
            writer.line("landmarks", Tile.writeAll(query.landmarks()));
        }
    }

    @Override
    default FileKind fileKind() {
        return FileKind.MAZE;
    }

    @Override
    default String fileText(Path file) {
        return MazeWriter.write(markedMaze());
    }
}
