package ghostlab.program;

import ghostlab.files.ProgramFile;
import ghostlab.game.Command;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a game's actors are played by students' programs. */
public record Cast(
        Map<GhostId, ProgramFile> ghosts, @Nullable ProgramFile player) {
    public static final Cast NONE = new Cast(Map.of(), null);

    /** With null, the ghost is its own again. */
    public Cast with(GhostId ghost, @Nullable ProgramFile program) {
        Map<GhostId, ProgramFile> next = new HashMap<>(ghosts);
        next.compute(ghost, (id, old) -> program);
        return new Cast(Map.copyOf(next), player);
    }

    public Cast withEveryGhost(ProgramFile program) {
        return new Cast(GhostId.ALL.stream().collect(Collectors.toUnmodifiableMap(id -> id, id -> program)), player);
    }

    public Cast withPlayer(@Nullable ProgramFile program) {
        return new Cast(ghosts, program);
    }

    public List<ProgramFile> programs() {
        return Stream.concat(GhostId.ALL.stream().map(ghosts::get), Stream.of(player))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The same files as they now stand. */
    public Cast now() {
        Map<GhostId, ProgramFile> saved = new HashMap<>(ghosts);
        saved.replaceAll((ghost, program) -> program.now());
        return new Cast(Map.copyOf(saved), player == null ? null : player.now());
    }

    public Command.ProgramGhost introduction(GhostId ghost) {
        ProgramFile program = ghosts.get(ghost);
        return new Command.ProgramGhost(ghost, program == null ? "" : program.name());
    }

    /** The commands that bring a game's ghosts into line with this. */
    public List<Command> introductions(GameState state) {
        return state.ghosts().stream()
                .map(Ghost::id)
                .map(this::introduction)
                .filter(command -> !command.program().equals(state.programOf(command.ghost())))
                .map(Command.class::cast)
                .toList();
    }
}
