package ghostlab.app.window;

import ghostlab.files.FileVersion;
import ghostlab.files.TextFiles;
import ghostlab.graph.io.GraphFile;
import ghostlab.graph.io.GraphReader;
import ghostlab.graph.io.TreeReader;
import ghostlab.kit.shell.Host;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.PathLab;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.study.QuerySets;
import ghostlab.lab.trees.TreeLab;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.lab.trees.window.TreeWorkspace;
import ghostlab.maze.Defaults;
import ghostlab.maze.Survey;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.MazeFormat;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.maze.io.UnknownCellsException;
import ghostlab.problem.Convention;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Reads a maze or a graph from a file or the clipboard, asks what cannot be guessed, and puts it in a workspace. */
record MazeOpener(Host host, Workspaces workspaces) {
    private static final int MOST_NOTES = 6;

    <T> Optional<T> load(Supplier<T> reader) {
        return Job.run(host.frame(), "job.opening", progress -> reader.get());
    }

    private Optional<MazeFile> read(Function<Legend, MazeFile> reader, Legend legend) {
        try {
            return load(() -> reader.apply(legend));
        } catch (UnknownCellsException foreign) {
            return new LegendDialog(reader, legend, foreign).show(host.frame());
        }
    }

    private Optional<MazeFile> read(String pathOrName, Legend legend, @Nullable Wrap wrap) {
        return read(chosen -> MazeReader.open(pathOrName, chosen), legend)
                .map(file -> wrap == null ? file : file.with(wrap));
    }

    /** The editor, the lab and the experiments keep a maze opened in them. Otherwise one made for searching goes to the lab. */
    void open(String pathOrName, Legend legend, @Nullable Wrap wrap) {
        read(pathOrName, legend, wrap).ifPresent(read -> {
            List<String> notes = new ArrayList<>(read.notes());
            if (place(read, TextFiles.path(pathOrName), notes)) {
                tell(notes);
            }
        });
    }

    /** Says whether a workspace took it. */
    private boolean place(MazeFile read, Path file, List<String> notes) {
        if (workspaces.tab() == Workspaces.Tab.EDITOR) {
            return edit(read, isOursAsItStands(read, file) ? FileVersion.of(file) : null);
        } else if (workspaces.tab() == Workspaces.Tab.EXPERIMENTS) {
            workspaces.experiments().addMaze(read.maze());
        } else if (workspaces.isShowing(TreeLab.KIND)) {
            return lookAhead(read);
        } else if (workspaces.isShowing(PathLab.KIND) || read.isForSearching()) {
            return search(read, null, notes);
        } else {
            host.play(read.maze());
        }
        notes.addAll(Survey.of(read.maze()).assumptions());
        return true;
    }

    private boolean edit(MazeFile read, @Nullable FileVersion from) {
        boolean opened = workspaces.editor().open(read.maze(), from);
        if (opened) {
            workspaces.editor().draft().setReadingNotes(read.notes());
        }
        return opened;
    }

    void openScenarios(Path file, Legend legend, @Nullable Wrap wrap) {
        read(ScenarioReader.mapOf(file).toString(), legend, wrap).ifPresent(map -> {
            List<String> notes = new ArrayList<>(map.notes());
            if (search(map, file, notes)) {
                tell(notes);
            }
        });
    }

    /** A Berkeley layout is searched as that course does it. Says whether the lab took it. */
    private boolean lookAhead(MazeFile read) {
        TreeWorkspace trees = workspaces.trees();
        boolean opened = trees.openBoard(TreeScene.of(read.maze()));
        TreeScene scene = trees.lab().scene();
        if (opened && read.format() == MazeFormat.BERKELEY && scene.cutsOnEquality()) {
            trees.lab().set(scene.cuttingOnEquality(false));
            host.say(Words.of("trees.berkeley"));
        }
        return opened;
    }

    /** Among the trees, all is taken for a tree that is no maze and no list of edges. Says whether the file is dealt with. */
    boolean openIfTree(String pathOrName) {
        boolean amongTrees = workspaces.isShowing(TreeLab.KIND);
        Path file = TextFiles.path(pathOrName);
        Optional<Boolean> isTree = load(() -> TreeReader.isTree(pathOrName, false)
                || (amongTrees
                        && TreeReader.isTree(pathOrName, true)
                        && !TreeReader.isOnlyAGraph(TextFiles.read(file))));
        if (isTree.orElse(false)) {
            load(() -> TreeScene.of(TextFiles.stem(pathOrName), TreeReader.read(file)))
                    .ifPresent(scene -> workspaces.trees().openBoard(scene));
        }
        return isTree.orElse(true);
    }

    void openGraph(String pathOrName) {
        openGraph(() -> GraphReader.open(pathOrName, null, false));
    }

    /** Says whether the lab took it. */
    private boolean openGraph(Supplier<GraphFile> reader) {
        List<String> notes = new ArrayList<>();
        Optional<PathScene> scene = load(() -> {
            GraphFile file = reader.get();
            for (String note : file.notes()) {
                notes.add(note.replace("use --directed", "tick Graph > Edges go one way,"));
            }
            return PathScene.of(file.toDraw(notes::add));
        });
        boolean opened = scene.isPresent() && workspaces.lab().openBoard(scene.get(), null);
        tell(opened ? notes : List.of());
        return opened;
    }

    /** No file holds what is pasted, so it is unsaved from the start. */
    void paste(String text) {
        if (workspaces.isShowing(TreeLab.KIND) || TreeReader.isTreeText(Words.of("trees.typed"), text)) {
            load(() -> TreeReader.parseTyped(Words.of("trees.typed"), text))
                    .ifPresent(tree -> workspaces.trees().paste(tree));
            return;
        }
        if (GraphReader.isGraphText(text)) {
            if (openGraph(() -> GraphReader.parse(Words.of("paste.graph"), text))) {
                workspaces.lab().lab().markSaved(null);
            }
            return;
        }
        read(legend -> MazeReader.parse(Words.of("paste.name"), text, legend), Legend.EMPTY)
                .ifPresent(read -> {
                    List<String> notes = new ArrayList<>(read.notes());
                    if (workspaces.tab() == Workspaces.Tab.EDITOR && edit(read, null)) {
                        workspaces.editor().draft().markUnsaved();
                        tell(notes);
                    } else if (workspaces.isShowing(PathLab.KIND) && search(read, null, notes)) {
                        workspaces.lab().lab().markSaved(null);
                        tell(notes);
                    }
                });
    }

    private void tell(List<String> notes) {
        if (!notes.isEmpty()) {
            host.say(notes.stream()
                    .limit(MOST_NOTES)
                    .map(note -> Words.capitalised(note) + ".")
                    .collect(Collectors.joining(" ")));
        }
    }

    /** Save may write straight back only to a file that we wrote; anyone else's would lose its format or its title. */
    private static boolean isOursAsItStands(MazeFile read, Path file) {
        return read.format() == MazeFormat.GHOSTLAB
                && read.remarks().isEmpty()
                && Files.isRegularFile(file)
                && TextFiles.read(file).startsWith("format:");
    }

    /** Says whether the lab took it. */
    private boolean search(MazeFile read, @Nullable Path scenarios, List<String> notes) {
        Optional<PathScene> scene = load(() -> {
            PathScene usual = PathScene.of(read.maze(), Moves.usualFor(read.format()));
            if (scenarios == null) {
                notes.addAll(Defaults.endsAssumed(
                        read.maze(), usual.query().startTile(), usual.query().goalTile()));
                return usual;
            }
            List<Query> queries =
                    QuerySets.of(ScenarioReader.read(scenarios, read.maze().grid(), notes::add), usual.query());
            return usual.with(queries.get(queries.size() - 1));
        });
        if (scene.isEmpty() || !workspaces.lab().openBoard(scene.get(), scenarios)) {
            return false;
        }
        offerConvention(read.format());
        return true;
    }

    private void offerConvention(MazeFormat format) {
        if (format == MazeFormat.BERKELEY || format == MazeFormat.CS50) {
            Convention course = format == MazeFormat.CS50 ? Convention.CS50 : Convention.BERKELEY;
            JComponent offer = Dialogs.text(Words.about("convention.offer", course));
            if (Dialogs.ask(host.frame(), "lab.convention", offer, "convention.use", "convention.keep")
                    .equals("convention.use")) {
                PathSession lab = workspaces.lab().lab();
                lab.set(lab.scene().with(course));
            }
        }
    }
}
