package ghostlab.bench;

import ghostlab.app.window.EventWatch;
import ghostlab.app.window.MainWindow;
import ghostlab.app.window.Preloader;
import ghostlab.app.window.Screen;
import ghostlab.dice.Dice;
import ghostlab.editor.Brush;
import ghostlab.editor.Pencil;
import ghostlab.files.TextFiles;
import ghostlab.ghost.Steering;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.shell.Settings;
import ghostlab.kit.widget.Theme;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeWriter;
import ghostlab.play.session.PlaySession;
import ghostlab.problem.Moves;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.tour.Visit;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.timing.Pause;

/** How long each feature holds the event thread, from a cold start and on large inputs. {@code -Dseed=} changes the inputs. */
public final class ActionsBenchmark {
    private static final long SEED = Long.getLong("seed", 1);
    private static final Dimension SIZE = new Dimension(1728, 972);

    private final MainWindow window;
    private final EventWatch watch;
    private final Path folder = Benchmarks.scratchFolder();

    private ActionsBenchmark() throws IOException {
        window = GuiActionRunner.execute(() -> {
            Settings settings = new Settings(Files.createTempDirectory(folder, "settings"));
            Theme.apply(settings.preferences(), SIZE, false);
            MainWindow opened = new MainWindow(settings, PlaySession.opening(), SIZE);
            opened.show();
            return opened;
        });
        watch = GuiActionRunner.execute(EventWatch::new);
    }

    public static void main(String[] args) throws IOException {
        ActionsBenchmark actions = new ActionsBenchmark();
        Preloader.start();
        Pause.pause(5000);
        actions.firstVisits();
        actions.editor();
        actions.lab();
        actions.graphsAndTours();
        actions.treesAndLessons();
        System.out.print(actions.watch.report(100));
        Runtime.getRuntime().halt(0);
    }

    /** Does something, and waits until its work in the background is over too. */
    private void time(String name, Runnable work) {
        SwingUtilities.invokeLater(() -> {
            watch.begin(name);
            work.run();
        });
        long began = System.nanoTime();
        for (int quiet = 0; quiet < 12; ) {
            Pause.pause(25);
            boolean busy = Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE
                            && thread.getName().matches("SwingWorker.*|lab|editor|charts|preview|lesson.*"));
            quiet = busy ? 0 : quiet + 1;
        }
        System.out.printf("%6.1f s  %s%n", Math.max(0, (System.nanoTime() - began) / 1e9 - 0.3), name);
    }

    private void press(String context, String... ids) {
        for (String id : ids) {
            time(
                    context + ": " + id,
                    () -> window.actions()
                            .filter(action -> action.id().equals(id))
                            .findFirst()
                            .orElseThrow()
                            .perform());
            time(
                    "closing " + id,
                    () -> Stream.of(Window.getWindows())
                            .filter(each -> each instanceof JDialog && each.isShowing())
                            .forEach(Window::dispose));
        }
    }

    private void firstVisits() {
        press(
                "play",
                "decision",
                "expansion",
                "tab-states",
                "select-player",
                "edit-lineup",
                "new-game",
                "open",
                "help",
                "light",
                "light",
                "projector",
                "projector");
        press(
                "first visit",
                "workspace-lab",
                "studies",
                "studies",
                "lab-trees",
                "workspace-experiments",
                "workspace-editor",
                "workspace-lessons",
                "lesson-next",
                "light",
                "light");
    }

    private void open(String name, String text) {
        TextFiles.save(folder.resolve(name), text);
        time("open " + name, () -> window.opener().open(folder.resolve(name).toString()));
    }

    private void click(String name) {
        time(
                name,
                () -> Screen.tree(window.frame())
                        .filter(each -> each instanceof BoardCanvas && each.isShowing())
                        .findFirst()
                        .ifPresent(board -> IntStream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                                .forEach(id -> board.dispatchEvent(new MouseEvent(
                                        board,
                                        id,
                                        0,
                                        0,
                                        board.getWidth() / 2,
                                        board.getHeight() / 2,
                                        1,
                                        false,
                                        MouseEvent.BUTTON1)))));
    }

    private void editor() {
        press("editor", "workspace-editor");
        open("rooms-1024.txt", MazeWriter.write(MazeKind.ROOMS.generate(1024, 1024, SEED)));
        for (Pencil.Tool tool : Pencil.Tool.values()) {
            time(
                    "choose " + tool,
                    () -> window.workspaces()
                            .editor()
                            .draft()
                            .setPencil(new Pencil(tool, Brush.MUD, 3, Pencil.Mirror.BOTH)));
            click("editor 1024: " + tool);
            press("editor 1024", "undo");
        }
        time(
                "choose walls",
                () -> window.workspaces()
                        .editor()
                        .draft()
                        .setPencil(new Pencil(Pencil.Tool.FILL, Brush.WALL, 3, Pencil.Mirror.NONE)));
        click("editor 1024: fill with wall");
        press("editor 1024", "undo", "zoom-in", "search-this");
    }

    private void show(String name, PathScene scene, Algorithm... algorithms) {
        time(
                name,
                () -> window.workspaces()
                        .lab()
                        .lab()
                        .open(scene.withOptions(
                                Stream.of(algorithms).map(SearchOptions::of).toList())));
        press(name, "search-first", "expansion", "first-difference", "skip-to-result", "expansion-back");
    }

    private void lab() {
        PathScene caves = PathScene.of(MazeKind.CAVES.generate(1024, 1024, SEED), Moves.EIGHT);
        show("lab 1024", caves, Algorithm.BFS, Algorithm.ASTAR);
        show(
                "methods 1024",
                caves,
                Algorithm.JUMP_POINT,
                Algorithm.JUNCTIONS,
                Algorithm.BIDIRECTIONAL,
                Algorithm.FLOW_FIELD);
        time(
                "landmarks 1024",
                () -> window.workspaces().lab().lab().open(caves.withOptions(List.of(Steering.LANDMARKS.options()))));
        press("lab 1024", "copy-board");
    }

    private void graphsAndTours() {
        Dice dice = new Dice(SEED);
        time(
                "two panes",
                () -> window.workspaces().lab().lab().open(PathScene.of(MazeReader.bundled("cup"), Moves.FOUR)));
        for (int nodes : new int[] {200, 1000, 100_000}) {
            open(
                    "graph-" + nodes + ".edges",
                    "start: n0\ngoal: n" + (nodes - 1) + "\n"
                            + IntStream.range(2, 2 * nodes)
                                    .mapToObj(edge -> "n" + edge / 2 + " n"
                                            + Math.max(0, edge / 2 - 1 - edge % 2 * (1 + dice.roll(30))) + " "
                                            + (1 + dice.roll(9)))
                                    .collect(Collectors.joining("\n")));
            press("graph " + nodes, "search-first", "expansion", "skip-to-result", "zoom-in");
        }
        show(
                "tour",
                PathScene.of(MazeReader.bundled("courtyard"), Moves.FOUR).visiting(Visit.DOTS),
                Algorithm.NEAREST_FIRST,
                Algorithm.BFS);
    }

    private void treesAndLessons() {
        time(
                "tree of depth 6",
                () -> window.workspaces()
                        .trees()
                        .race(TreeScene.of(MazeReader.bundled("courtyard")).withDepth(6)));
        press(
                "tree of depth 6",
                "search-first",
                "search-forward",
                "next-cut",
                "skip-to-result",
                "deeper",
                "depth-chart",
                "depth-chart");
        for (String lesson : List.of("05-greedy-to-astar", "03-modes", "17-thinking-ahead")) {
            time(lesson, () -> window.workspaces().lessons().open(lesson));
            press(lesson, "lesson-next", "lesson-next", "lesson-home");
        }
    }
}
