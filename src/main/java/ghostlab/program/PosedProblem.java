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
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program that has been started on one search problem. */
final class PosedProblem implements AutoCloseable {
    final Problem problem;
    private final ConfiguredSearch search;
    private final ProgramFile program;
    private final Heuristic offered;
    private final @Nullable MazeFacts maze;
    private final ChildProcess child;
    private final List<List<String>> untold = new ArrayList<>();
    private boolean hasBorrowed;
    private boolean hasAskedForH;

    /** {@code offered} is what the program gets if it asks for a heuristic. */
    PosedProblem(ProgramFile program, ConfiguredSearch search, Heuristic offered, Consumer<String> console) {
        this.program = program;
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
        Stream<Integer> ends = Stream.concat(Stream.of(problem.start()), goals.stream());
        untold.add(ChildProcess.message("problem", ends.map(this::describe)));
        child = new ChildProcess(program, 1, console);
    }

    /** A state as the runners read it: its number, x, y, whether it is a goal, h, its goals left and its name. */
    String describe(int state) {
        Tile tile = tileOf(state);
        String left = problem instanceof TourProblem tour && maze != null
                ? MazeFacts.tiles(maze.grid(), tour.tilesLeft(state))
                : "";
        // A heuristic seldom wants ours, which is slow on a tour, so it has to ask.
        String h = isHeuristic() ? "" : MazeFacts.number(offered.from(state));
        return state + "|" + tile.x() + "|" + tile.y() + "|" + (problem.isGoal(state) ? 1 : 0) + "|" + h + "|" + left
                + "|" + problem.name(state);
    }

    private boolean isHeuristic() {
        return program.kind() == ProgramFile.Kind.HEURISTIC;
    }

    private Tile tileOf(int state) {
        int place = problem.place(state);
        if (search.instance() instanceof GraphQuery graph) {
            Vertex vertex = graph.graph().vertex(place);
            return new Tile((int) Math.round(vertex.x()), (int) Math.round(vertex.y()));
        }
        return Objects.requireNonNull(maze).grid().tile(place);
    }

    /** {@code successors} is given each state that the program expands, and returns its moves. */
    List<String> ask(List<String> question, int seconds, IntFunction<Move[]> successors) {
        untold.add(question);
        List<List<String>> messages = List.copyOf(untold);
        untold.clear();
        return child.ask(messages, seconds, request -> {
            if (request.get(0).equals("distances") && maze != null) {
                // On a tour a distance is only a part of the answer.
                hasBorrowed |= !(problem instanceof TourProblem);
                return maze.distances(request);
            }
            int state = stateIn(request.get(request.size() - 1));
            hasBorrowed |= isHeuristic();
            if (request.get(0).equals("estimate")) {
                hasAskedForH = true;
                return List.of(MazeFacts.number(offered.from(state)));
            }
            Stream<String> moves = Stream.of(successors.apply(state))
                    .flatMap(move -> Stream.of(describe(move.from(state)), MazeFacts.number(move.cost())));
            return ChildProcess.message("successors", moves);
        });
    }

    /** Whether it has asked GhostLab for what it was meant to work out. */
    boolean hasBorrowed() {
        return hasBorrowed;
    }

    boolean hasAskedForH() {
        return hasAskedForH;
    }

    Duration processorTime() {
        return child.processorTime();
    }

    /** The states of a path, which may leave out the start. A step may also be {@code @x,y} or {@code =name}. */
    int[] pathIn(List<String> given) {
        boolean lacksStart = !given.isEmpty()
                && !names(given.get(0), problem.start())
                && Stream.of(problem.moves(problem.start()))
                        .anyMatch(move -> names(given.get(0), move.from(problem.start())));
        List<String> fields = lacksStart
                ? Stream.concat(Stream.of(Integer.toString(problem.start())), given.stream())
                        .toList()
                : given;
        int[] path = new int[fields.size()];
        for (int at = 0; at < path.length; at++) {
            String field = fields.get(at);
            int from = at == 0 ? -1 : path[at - 1];
            IntStream next = at == 0
                    ? IntStream.of(problem.start())
                    : Stream.of(problem.moves(from)).mapToInt(move -> move.from(from));
            path[at] = !field.startsWith("@") && !field.startsWith("=")
                    ? stateIn(field)
                    : next.filter(state -> names(field, state))
                            .findFirst()
                            .orElseThrow(() -> ProgramFailure.doubtful(
                                    program,
                                    "its path has " + Names.quote(field.substring(1))
                                            + (from < 0
                                                    ? " where the start should be"
                                                    : " after " + problem.name(from) + ", which is not a move")
                                            + ". Return the states themselves"));
        }
        return path;
    }

    private boolean names(String field, int state) {
        return field.equals(Integer.toString(state))
                || field.equals("=" + problem.name(state))
                || field.equals("@" + tileOf(state).x() + "," + tileOf(state).y());
    }

    private int stateIn(String field) {
        if (!field.matches("\\d{1,9}") || Integer.parseInt(field) >= problem.size()) {
            throw failure(Names.quote(field) + " is not a state");
        }
        return Integer.parseInt(field);
    }

    ProgramFailure failure(String why) {
        return new ProgramFailure(program, why);
    }

    @Override
    public void close() {
        child.close();
    }
}
