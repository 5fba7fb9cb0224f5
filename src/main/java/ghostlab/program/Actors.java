package ghostlab.program;

import ghostlab.files.ProgramFile;
import ghostlab.game.Command;
import ghostlab.game.GameState;
import ghostlab.ghost.GhostId;
import ghostlab.problem.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The running programs of one game, a process for each actor, so that each has its own memory. One thread uses it. */
public final class Actors implements AutoCloseable {
    private static final int SECONDS_FOR_A_TURN = 2;

    private static final class Running {
        final ProgramFile program;
        final ChildProcess child;

        @Nullable
        MazeFacts maze;

        Running(ProgramFile program, ChildProcess child) {
            this.program = program;
            this.child = child;
        }
    }

    private final long seed;
    private final Consumer<String> console;
    private final Map<Optional<GhostId>, Running> running = new HashMap<>();

    public Actors(long seed, Consumer<String> console) {
        this.seed = seed;
        this.console = console;
    }

    /** Asks a program, starting it if need be. After a {@link ProgramFailure} it is started afresh. */
    public Command answer(Turn turn) {
        Optional<GhostId> actor = Optional.ofNullable(turn.ghost());
        Running known = running.remove(actor);
        if (known != null && !known.program.equals(turn.program())) {
            known.child.close();
            known = null;
        }
        Running now = known != null
                ? known
                : new Running(
                        turn.program(),
                        new ChildProcess(
                                turn.program(),
                                8 * seed + actor.map(GhostId::ordinal).orElse(4),
                                console));
        List<List<String>> messages = new ArrayList<>();
        MazeFacts maze = now.maze != null && now.maze.grid().equals(turn.grid())
                ? now.maze
                : new MazeFacts(new Query(turn.grid(), 0, 0));
        if (!maze.equals(now.maze)) {
            messages.add(maze.walls());
            now.maze = maze;
        }
        messages.add(Stream.concat(Stream.of(actor.isPresent() ? "ghost" : "player"), turn.seen().stream())
                .toList());
        List<String> fields = now.child.ask(messages, SECONDS_FOR_A_TURN, maze::distances);
        running.put(actor, now);
        return turn.commandFor(fields);
    }

    /** Gives a game all the commands that it needs before its next tick. */
    public void direct(Cast cast, GameState state, Consumer<Command> game) {
        cast.introductions(state).forEach(game);
        Turn.due(cast, state, true).stream().map(this::answer).forEach(game);
    }

    @Override
    public void close() {
        running.values().forEach(each -> each.child.close());
        running.clear();
    }
}
