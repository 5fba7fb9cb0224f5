package ghostlab.lab.paths.window;

import ghostlab.graph.GraphEditor;
import ghostlab.graph.MazeGraph;
import ghostlab.graph.io.GraphReader;
import ghostlab.kit.shell.MazeMenu;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.maze.Maze;
import ghostlab.problem.Convention;
import java.awt.Component;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The bundled mazes and graphs, and the other ways to a new board. */
final class PathMenus {
    private final PathSession lab;
    private final Component parent;
    private final Predicate<PathScene> open;

    /** The maze that a graph was made from, and which opening of the lab that graph was. */
    private @Nullable PathScene origin;

    private int originOf = -1;

    /** {@code open} shows a scene, and says whether it did. */
    PathMenus(PathSession lab, Component parent, Predicate<PathScene> open) {
        this.lab = lab;
        this.parent = parent;
        this.open = open;
    }

    /** It keeps the panes' algorithms, and for a maze the convention. */
    private boolean openBoard(PathScene scene) {
        return open.test(scene.withOptions(lab.scene().options())
                .with(scene.isGraph() ? Convention.GHOSTLAB : lab.scene().convention()));
    }

    /** The bundled mazes, and then the graphs. */
    Menu bundled() {
        Consumer<Maze> choose =
                maze -> openBoard(PathScene.of(maze, lab.scene().problem().moves()));
        Menu mazes = MazeMenu.of(() -> lab.scene().name(), choose);
        return Menu.of("problem", mazes.inline(), MenuEntry.RULE, bundledGraphs(), newGraph(), mazeAsGraph());
    }

    Menu bundledGraphs() {
        return MazeMenu.bundled(
                "menu.graphs",
                GraphReader::bundledNames,
                () -> lab.scene().name(),
                name -> openBoard(PathScene.of(GraphReader.bundled(name).toDraw(note -> {}))));
    }

    UiAction newGraph() {
        return new UiAction("new-graph", () -> openBoard(PathScene.of(GraphEditor.blank(Words.of("graph.new-name")))));
    }

    UiAction mazeAsGraph() {
        return UiAction.toggle("maze-as-graph", () -> originOf == lab.opened(), this::showAsGraph)
                .keys("J")
                .when(() -> originOf == lab.opened() || !lab.scene().isGraph());
    }

    private void showAsGraph(boolean on) {
        PathScene maze = on ? lab.scene() : Objects.requireNonNull(origin);
        if (!on) {
            openBoard(maze);
        } else if (Job.run(parent, "job.opening", progress -> MazeGraph.of(maze.name(), maze.query()))
                .filter(graph -> openBoard(PathScene.of(graph)))
                .isPresent()) {
            origin = maze;
            originOf = lab.opened();
        }
    }
}
