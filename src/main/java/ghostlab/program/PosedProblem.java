package ghostlab.program;

import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.Vertex;
import ghostlab.maze.Tile;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Heuristic;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.tour.TourProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program that has been started on one search problem. */
final class PosedProblem implements AutoCloseable {
    final Problem problem;
    private final ConfiguredSearch search;
    private final Heuristic offered;
    private final @Nullable MazeFacts maze;
    private final ChildProcess child;
    private final List<List<String>> untold = new ArrayList<>();

    /** {@code offered} is what the program gets if it asks for a heuristic. */
    PosedProblem(ProgramFile program, ConfiguredSearch search, Heuristic offered, Consumer<String> console) {
        this.search = search;
        this.offered = offered;
        problem = search instanceof GridSearch onMaze ? onMaze.steps() : search.problem();
        Query query = search.onMaze();
        maze = query == null ? null : new MazeFacts(query);
        if (maze != null) {
            untold.add(maze.walls());
        }
        List<Integer> goals = search.instance() instanceof GraphQuery graph
                ? graph.goals()
                : search.instance() instanceof Query one ? List.of(one.goal()) : List.of();
        untold.add(Stream.concat(
                        Stream.of("problem", describe(problem.start())),
                        goals.stream().map(this::describe))
                .toList());
        child = new ChildProcess(program, 1, console);
    }

    /** A state as the runners read it: its number, x, y, whether it is a goal, h, its goals left and its name. */
    String describe(int state) {
        int place = problem.place(state);
        Vertex vertex = search.instance() instanceof GraphQuery graph
                ? graph.graph().vertices().get(place)
                : null;
        Tile tile = vertex != null
                ? new Tile((int) Math.round(vertex.x()), (int) Math.round(vertex.y()))
                : Objects.requireNonNull(maze).grid().tile(place);
        String left = problem instanceof TourProblem tour && maze != null
                ? MazeFacts.tiles(maze.grid(), tour.tilesLeft(state))
                : "";
        return state + "|" + tile.x() + "|" + tile.y() + "|" + (problem.isGoal(state) ? 1 : 0) + "|"
                + MazeFacts.number(offered.from(state)) + "|" + left + "|" + problem.name(state);
    }

    /** {@code successors} is given each state that the program expands, and returns its moves. */
    List<String> ask(List<String> question, int seconds, IntFunction<Move[]> successors) {
        untold.add(question);
        List<List<String>> messages = List.copyOf(untold);
        untold.clear();
        return child.ask(messages, seconds, request -> {
            if (request.get(0).equals("distances") && maze != null) {
                return maze.distances(request);
            }
            int state = stateIn(request.get(request.size() - 1));
            return Stream.concat(
                            Stream.of("successors"),
                            Stream.of(successors.apply(state))
                                    .flatMap(move ->
                                            Stream.of(describe(move.from(state)), MazeFacts.number(move.cost()))))
                    .toList();
        });
    }

    int stateIn(String field) {
        if (!field.matches("\\d{1,9}") || Integer.parseInt(field) >= problem.size()) {
            throw failure(Names.quote(field) + " is not a state");
        }
        return Integer.parseInt(field);
    }

    ProgramFailure failure(String why) {
        return child.failure(why);
    }

    @Override
    public void close() {
        child.close();
    }
}
