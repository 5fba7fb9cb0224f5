package ghostlab.lab.paths.window;

import ghostlab.files.FileKind;
import ghostlab.files.TextFiles;
import ghostlab.graph.GraphEditor;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.MazeGraph;
import ghostlab.graph.io.DotWriter;
import ghostlab.graph.io.GraphReader;
import ghostlab.graph.io.GraphText;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.MazeMenu;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.maze.io.MazeText;
import ghostlab.maze.io.MazeWriter;
import ghostlab.problem.Convention;
import ghostlab.problem.Moves;
import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens and saves what the lab searches, and sees that changes to it are not lost. */
final class PathFiles {
    /** A recovery copy of painted walls. */
    record Copy(MazeText maze, Moves moves, Convention convention) {}

    private final PathSession lab;
    private final Component parent;
    private final Consumer<PathScene> show;
    private final List<Document<?>> documents;

    /** The maze that the graph on show was made from. */
    private @Nullable PathScene origin;

    /** {@code show} puts a scene in the lab, with no question asked. */
    PathFiles(PathSession lab, Component parent, Consumer<PathScene> show) {
        this.lab = lab;
        this.parent = parent;
        this.show = show;
        documents = List.of(
                new Document<>(
                        "walls",
                        Copy.class,
                        this::unsavedWalls,
                        this::save,
                        copy -> recover(
                                PathScene.of(copy.maze().maze(), copy.moves()).with(copy.convention()))),
                new Document<>(
                        "graph",
                        GraphText.class,
                        this::unsavedGraph,
                        this::save,
                        copy -> recover(PathScene.of(copy.query()))));
    }

    List<Document<?>> documents() {
        return documents;
    }

    /** Shows a scene, keeping the overlays, unless the user would rather keep the changes that are here. */
    boolean open(PathScene scene) {
        if (!documents.stream().allMatch(document -> document.mayDiscard(parent))) {
            return false;
        }
        origin = null;
        show.accept(scene.withOverlays(lab.scene().overlays()));
        return true;
    }

    /** The same, keeping the panes' algorithms too, and for a maze the convention. */
    boolean openBoard(PathScene scene) {
        return open(scene.withOptions(lab.scene().options())
                .with(scene.isGraph() ? Convention.GHOSTLAB : lab.scene().convention()));
    }

    private void recover(PathScene scene) {
        show.accept(scene);
        lab.edits().markUnsaved();
    }

    private @Nullable Copy unsavedWalls() {
        PathScene scene = lab.scene();
        return !scene.isGraph() && lab.edits().isUnsaved()
                ? new Copy(new MazeText(scene.markedMaze()), scene.moves(), scene.convention())
                : null;
    }

    private @Nullable GraphText unsavedGraph() {
        return lab.scene().isGraph() && lab.edits().isUnsaved()
                ? new GraphText(lab.scene().graph())
                : null;
    }

    UiAction saveAction() {
        return new UiAction("save-lab", this::save).keys("menu S");
    }

    private boolean save() {
        PathScene scene = lab.scene();
        boolean saved = scene.isGraph()
                ? FileDialogs.save(
                        parent,
                        "action.save-graph",
                        scene.name(),
                        FileKind.GRAPH.extension,
                        (file, progress) -> TextFiles.save(file, DotWriter.write(named(scene.graph(), file))))
                : FileDialogs.save(
                        parent,
                        "action.save-lab-maze",
                        scene.name(),
                        FileKind.MAZE.extension,
                        (file, progress) -> TextFiles.save(file, MazeWriter.write(scene.markedMaze())));
        if (saved) {
            lab.edits().markSaved(scene);
        }
        return saved;
    }

    /** A new graph takes its file's name. */
    private static GraphQuery named(GraphQuery graph, Path file) {
        return graph.name().equals(Words.of("graph.new-name"))
                ? new GraphQuery(TextFiles.stem(file.toString()), "", graph.graph(), graph.start(), graph.goals())
                : graph;
    }

    /** The bundled mazes, and then the graphs. */
    Menu bundled() {
        Menu mazes = MazeMenu.of(
                () -> lab.scene().name(),
                maze -> openBoard(PathScene.of(maze, lab.scene().moves())));
        return new Menu(
                Words.of("menu.problem"),
                () -> Stream.<List<? extends MenuEntry>>of(
                                mazes.entries().get(),
                                List.of(MenuEntry.RULE, bundledGraphs(), newGraph(), mazeAsGraph()))
                        .<MenuEntry>flatMap(List::stream)
                        .toList());
    }

    Menu bundledGraphs() {
        return Menu.choice(
                Words.of("menu.graphs"),
                GraphReader::bundledNames,
                name -> Words.capitalised(name.replace('-', ' ')),
                name -> lab.scene().name().equalsIgnoreCase(name.replace('-', ' ')),
                name -> openBoard(PathScene.of(GraphReader.bundled(name).toDraw(note -> {}))));
    }

    UiAction newGraph() {
        return new UiAction("new-graph", () -> openBoard(PathScene.of(GraphEditor.blank(Words.of("graph.new-name")))));
    }

    UiAction mazeAsGraph() {
        return UiAction.toggle("maze-as-graph", () -> origin != null, on -> {
                    PathScene maze = origin == null ? lab.scene() : origin;
                    if (!on) {
                        openBoard(maze);
                    } else if (Job.run(
                                    parent,
                                    Words.of("job.opening"),
                                    progress -> MazeGraph.of(maze.name(), maze.query()))
                            .filter(graph -> openBoard(PathScene.of(graph)))
                            .isPresent()) {
                        origin = maze;
                    }
                })
                .keys("J")
                .when(() -> origin != null || !lab.scene().isGraph());
    }
}
