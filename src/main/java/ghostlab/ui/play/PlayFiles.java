package ghostlab.ui.play;

import ghostlab.explain.Words;
import ghostlab.files.FileKind;
import ghostlab.game.Setup;
import ghostlab.ghost.Lineup;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.maze.Playfield;
import ghostlab.replay.Playback;
import ghostlab.replay.Replay;
import ghostlab.replay.Timeline;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Document;
import ghostlab.ui.kit.FileWatch;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Job;
import ghostlab.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts, opens and saves the game and its lineup, asking before either is lost. */
public final class PlayFiles {
    private final Host host;
    private final Workbench bench;
    private final Document<Replay> game;
    private final Document<Lineup> lineup;
    private final FileWatch lineupFile = new FileWatch(file -> Dialogs.guard(() -> openLineup(file)));

    PlayFiles(Host host, Workbench bench) {
        this.host = host;
        this.bench = bench;
        game = new Document<>(
                "game",
                Replay.class,
                () -> bench.hasUnsavedWork() ? Replay.of(bench.timeline()) : null,
                this::saveReplay,
                this::recover);
        lineup = new Document<>("lineup", Lineup.class, bench::unsavedLineup, this::saveLineup, this::recover);
    }

    List<Document<?>> documents() {
        return List.of(game, lineup);
    }

    void frame() {
        lineupFile.frame();
    }

    String gameName() {
        return bench.state().field().maze().name() + " " + bench.state().setup().seed();
    }

    private boolean mayReplaceWith(Lineup next) {
        return game.mayDiscard(host.frame()) && (next.equals(bench.unsavedLineup()) || lineup.mayDiscard(host.frame()));
    }

    /** Says whether the game was started. */
    boolean start(Setup setup, boolean byHand) {
        if (!mayReplaceWith(setup.lineup())) {
            return false;
        }
        if (!setup.lineup().equals(bench.lineup())) {
            lineupFile.watch(null);
        }
        bench.start(setup, byHand);
        return true;
    }

    /** The same maze and seed again, with the lineup as it now stands. */
    void restart() {
        start(bench.state().setup().with(bench.lineup()), bench.isByHand());
    }

    /** Starts the same kind of game on another maze. */
    public void play(Playfield field) {
        if (start(bench.state().setup().with(bench.lineup()).with(field), bench.isByHand())
                && field.ghostStarts().isEmpty()) {
            host.say(Words.of("why.add-ghosts"));
        }
    }

    public void debug(Timeline recorded) {
        if (mayReplaceWith(recorded.state().lineup())) {
            lineupFile.watch(null);
            bench.open(recorded, 0);
        }
    }

    boolean saveReplay() {
        Replay replay = Replay.of(bench.timeline());
        boolean saved = Dialogs.save(
                host.frame(),
                "verb.save-replay",
                gameName(),
                FileKind.REPLAY.extension,
                (file, progress) -> replay.save(file));
        if (saved) {
            bench.setUnsaved(false);
        }
        return saved;
    }

    private void recover(Replay replay) {
        Job.run(
                        host.frame(),
                        Words.of("job.opening"),
                        progress -> Playback.play(Words.of("recovery.game"), replay, true, progress))
                .ifPresent(recorded -> {
                    Lineup edited = bench.unsavedLineup();
                    lineupFile.watch(null);
                    bench.open(recorded, recorded.tick());
                    bench.setUnsaved(true);
                    bench.setUnsavedLineup(edited);
                });
    }

    private void recover(Lineup edited) {
        lineupFile.watch(null);
        if (!edited.equals(bench.state().lineup())) {
            bench.use(edited);
        }
        bench.setUnsavedLineup(edited);
    }

    void useLineup(Lineup bundled) {
        if (lineup.mayDiscard(host.frame())) {
            lineupFile.watch(null);
            bench.use(bundled);
        }
    }

    void editLineup() {
        new LineupDialog(bench.lineup())
                .show(
                        host.frame(),
                        edited -> {
                            lineupFile.watch(null);
                            bench.useEdited(edited);
                        },
                        file -> {
                            bench.setUnsavedLineup(null);
                            openLineup(file);
                        });
    }

    private boolean saveLineup() {
        Optional<Path> saved = LineupDialog.save(host.frame(), bench.lineup());
        saved.ifPresent(file -> bench.setUnsavedLineup(null));
        return saved.isPresent();
    }

    /** Gives the ghosts a lineup from a file, and again whenever the file is saved, even if it has an error now. */
    public void openLineup(Path file) {
        lineupFile.watch(file);
        LineupFile read = LineupFile.read(file);
        if (!lineup.mayDiscard(host.frame())) {
            lineupFile.watch(null);
            return;
        }
        bench.use(read.lineup());
        if (read.warnings().isEmpty()) {
            host.say(Words.of("lineup.loaded", file.getFileName()));
        } else {
            Dialogs.warn(host.frame(), "lineup.warnings", read.warnings());
        }
    }
}
