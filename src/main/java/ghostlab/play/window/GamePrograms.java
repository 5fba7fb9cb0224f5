package ghostlab.play.window;

import ghostlab.files.BadInputException;
import ghostlab.files.ProgramFile;
import ghostlab.ghost.GhostId;
import ghostlab.kit.program.ProgramSlots;
import ghostlab.kit.state.ProgramConsole;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.words.Words;
import ghostlab.play.session.LiveGame;
import ghostlab.program.Cast;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A student's program plays the selected ghost, or Pac-Man. */
record GamePrograms(LiveGame game) implements ProgramSlots {
    private Cast cast() {
        return game.programs().cast();
    }

    @Override
    public List<ProgramFile.Kind> kinds() {
        return List.of(ProgramFile.Kind.GHOST, ProgramFile.Kind.PLAYER);
    }

    @Override
    public List<ProgramFile> programs() {
        return cast().programs();
    }

    @Override
    public void use(ProgramFile program, boolean isStarter) {
        GhostId selected = game.viewOptions().selected();
        if (program.kind() == ProgramFile.Kind.GHOST && !game.state().has(selected)) {
            throw new BadInputException(Words.of("why.add-ghosts"));
        }
        console().clear();
        game.run(
                program.kind() == ProgramFile.Kind.GHOST ? cast().with(selected, program) : cast().withPlayer(program));
    }

    UiAction shareAction() {
        Supplier<Optional<ProgramFile>> selected =
                () -> Optional.ofNullable(cast().ghosts().get(game.viewOptions().selected()));
        Runnable share = () -> selected.get().ifPresent(program -> game.run(cast().withEveryGhost(program)));
        return new UiAction("share-program", share).when(() -> selected.get().isPresent());
    }

    @Override
    public void reload() {
        game.run(cast().now());
    }

    @Override
    public void stop() {
        game.run(Cast.NONE);
    }

    @Override
    public ProgramConsole console() {
        return game.programs().console();
    }

    @Override
    public String failure() {
        return game.programs().failure();
    }
}
