package ghostlab.ui;

import ghostlab.experiment.QuerySets;
import ghostlab.explain.Words;
import ghostlab.files.FileVersion;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.lesson.Lessons;
import ghostlab.maze.Maze;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.MazeFormat;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.maze.io.UnknownCharactersException;
import ghostlab.replay.Playback;
import ghostlab.scene.LabScene;
import ghostlab.search.Convention;
import ghostlab.search.Moves;
import ghostlab.search.Query;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Job;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Opens a file in the workspace that it belongs to, whether it came from the menu, a drop or the command line. */
public final class FileOpener {
    private final Host host;
    private final Workspaces workspaces;

    FileOpener(Host host, Workspaces workspaces) {
        this.host = host;
        this.workspaces = workspaces;
    }

    void choose() {
        Dialogs.chooseToOpen(host.frame(), "verb.open", false).forEach(file -> open(file.toString(), Legend.EMPTY));
    }

    /** A refusal is shown in a dialog, and leaves what was open as it was. */
    public void open(String pathOrName, Legend legend) {
        Dialogs.guard(() -> {
            Path file = TextFiles.path(pathOrName);
            switch (Lessons.kindOf(pathOrName)) {
                case REPLAY ->
                    load(progress -> Playback.open(file, true, progress)).ifPresent(host::debug);
                case SCENARIOS ->
                    readMaze(ScenarioReader.mapOf(file).toString(), legend).ifPresent(map -> search(map, file));
                case MAZE -> readMaze(pathOrName, legend).ifPresent(maze -> place(maze, file));
                case LINEUP -> {
                    if (workspaces.tab() == Workspaces.Tab.EXPERIMENTS) {
                        workspaces.experiments().addLineup(file);
                    } else {
                        workspaces.play().files().openLineup(file);
                    }
                }
                case LESSON -> workspaces.lessons().open(pathOrName);
            }
        });
    }

    private <T> Optional<T> load(Function<Progress, T> reader) {
        return Job.run(host.frame(), Words.of("job.opening"), reader);
    }

    private Optional<MazeFile> readMaze(String pathOrName, Legend legend) {
        try {
            return load(progress -> MazeReader.open(pathOrName, legend));
        } catch (UnknownCharactersException foreign) {
            return new LegendDialog(pathOrName, legend, foreign).show(host.frame());
        }
    }

    /** The editor, the lab and the experiments keep a maze opened in them. Otherwise one made for searching goes to the lab. */
    private void place(MazeFile read, Path file) {
        Maze maze = read.maze();

        if (workspaces.tab() == Workspaces.Tab.EDITOR) {
            workspaces.editor().open(maze, isOursAsItStands(read, file) ? FileVersion.of(file) : null);
        } else if (workspaces.tab() == Workspaces.Tab.EXPERIMENTS) {
            workspaces.experiments().addMaze(maze);
        } else if (workspaces.tab() == Workspaces.Tab.LAB || read.isForSearching()) {
            search(read, null);
        } else {
            host.play(maze);
        }
        if (!read.notes().isEmpty()) {
            host.say(Words.capitalised(String.join(
                            "; ",
                            read.notes().subList(0, Math.min(3, read.notes().size())))) + ".");
        }
    }

    /** Save may write straight back only to a file that we wrote; anyone else's would lose its format or its title. */
    private static boolean isOursAsItStands(MazeFile read, Path file) {
        return read.format() == MazeFormat.GHOSTLAB
                && read.notes().isEmpty()
                && Files.isRegularFile(file)
                && TextFiles.read(file).startsWith("format:");
    }

    private void search(MazeFile read, @Nullable Path scenarios) {
        Convention course = read.format() == MazeFormat.BERKELEY
                ? Convention.BERKELEY
                : read.format() == MazeFormat.CS50 ? Convention.CS50 : Convention.GHOSTLAB;
        load(progress -> {
                    LabScene scene = LabScene.of(read.maze(), Moves.usualFor(read.format()));
                    List<Query> queries = scenarios == null
                            ? List.of(scene.query())
                            : QuerySets.of(
                                    ScenarioReader.read(scenarios, read.maze().grid()), scene.query());
                    return scene.with(queries.get(queries.size() - 1));
                })
                .ifPresent(scene -> {
                    if (workspaces.lab().open(scene, scenarios)
                            && course != Convention.GHOSTLAB
                            && Dialogs.ask(
                                            host.frame(),
                                            "lab.convention",
                                            Dialogs.text(Words.about("convention.offer", course)),
                                            "convention.use",
                                            "convention.keep")
                                    .equals("convention.use")) {
                        workspaces
                                .lab()
                                .lab()
                                .set(workspaces.lab().lab().scene().with(course));
                    }
                });
    }

    TransferHandler dropTarget() {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
            }

            @Override
            public boolean importData(TransferSupport drop) {
                try {
                    List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                    // Later, so that the program being dragged from is not kept waiting on our dialogs.
                    SwingUtilities.invokeLater(() -> files.forEach(file -> open(file.toString(), Legend.EMPTY)));
                    return true;
                } catch (IOException | UnsupportedFlavorException unreadable) {
                    return false;
                }
            }
        };
    }
}
