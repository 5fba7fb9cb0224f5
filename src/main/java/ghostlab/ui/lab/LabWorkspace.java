package ghostlab.ui.lab;

import ghostlab.explain.Words;
import ghostlab.files.FileKind;
import ghostlab.files.TextFiles;
import ghostlab.lesson.StepWriter;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeText;
import ghostlab.maze.io.MazeWriter;
import ghostlab.render.Films;
import ghostlab.render.Printouts;
import ghostlab.render.Stills;
import ghostlab.scene.Details;
import ghostlab.scene.LabScene;
import ghostlab.search.Convention;
import ghostlab.search.Moves;
import ghostlab.ui.kit.Background;
import ghostlab.ui.kit.BoardCanvas;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Document;
import ghostlab.ui.kit.Exports;
import ghostlab.ui.kit.Glyph;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Menu;
import ghostlab.ui.kit.MenuEntry;
import ghostlab.ui.kit.Theme;
import ghostlab.ui.kit.Toolbar;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.kit.Workspace;
import ghostlab.workbench.Lab;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Arranges the Search lab. */
public final class LabWorkspace implements Workspace {
    /** A recovery copy of painted walls. */
    record Copy(MazeText maze, Moves moves, Convention convention) {}

    private final Host host;
    private final Lab lab = new Lab(LabScene.of(MazeReader.bundled("courtyard"), Moves.FOUR), new Background("lab"));
    private final JPanel view = Widgets.desk("insets 0, gap 0, wrap", "[grow,fill]", "");
    private final Document<Copy> walls =
            new Document<>("walls", Copy.class, this::unsavedWalls, this::saveMaze, this::recover);
    private final LabPanes panes;
    private final LabControls controls;
    private final ExercisePanel exercise = new ExercisePanel(lab);
    private final StudiesPanel studies = new StudiesPanel(lab);
    private final List<Verb> boardVerbs;
    private final List<Verb> activities;
    private final JComponent column;
    private final Verb showColumn;
    private final Runnable followProjector;

    public LabWorkspace(Host host) {
        this.host = host;
        panes = new LabPanes(lab, host, tile -> false);
        controls = new LabControls(lab, panes, maze -> open(LabScene.of(maze, Moves.FOUR), null));
        boardVerbs = BoardCanvas.verbs(panes::board);
        activities = List.of(
                Verb.toggle("studies", studies.component()::isVisible, this::showStudies)
                        .keys("C"),
                new Verb("exercise", () -> leaveStudiesFor(exercise::begin)).keys("Y"),
                new Verb("mark", () -> leaveStudiesFor(exercise::mark)));
        column = controls.column(activities);
        showColumn = Verb.toggle("show-settings", column::isVisible, column::setVisible)
                .keys("F2");
        followProjector = Widgets.whenChanged(() -> Theme.look().projector(), () -> {
            column.setVisible(!Theme.look().projector());
            panes.setDetails(Theme.look().projector() ? Details.NONE : Details.STEPS);
        });
        Toolbar bar = new Toolbar();
        panes.addTo(bar);
        panes.editVerbs().forEach(verb -> bar.optional(Widgets.button(verb), ""));
        bar.essential(Widgets.button(boardVerbs.get(1), Glyph.MINUS), "");
        bar.essential(Widgets.button(boardVerbs.get(0), Glyph.PLUS), "");
        bar.essential(Widgets.button(showColumn, Glyph.LEFT_PANEL), "");
        JPanel middle = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
        middle.add(column, "w 208!, growy, h 0");
        middle.add(panes.component(), "grow, push, w 0, h 0");
        middle.add(studies.component(), "grow, push, w 0, h 0");
        middle.add(exercise.component(), "w 340!, growy, h 0");
        studies.component().setVisible(false);
        activities.get(0).refresh();
        view.add(bar, "h 40!, w 0");
        view.add(middle, "pushy, growy, h 0, w 0");
    }

    private void showStudies(boolean shown) {
        lab.setExercise(null);
        panes.component().setVisible(!shown);
        studies.component().setVisible(shown);
        activities.get(0).refresh();
        if (shown) {
            studies.run();
        }
    }

    private void leaveStudiesFor(Runnable activity) {
        showStudies(false);
        activity.run();
    }

    public Lab lab() {
        return lab;
    }

    /**
     * Shows a scene, keeping the overlays, unless the user would rather keep the walls that are painted here.
     *
     * @param scenarios a file that came with its maze, whose queries can be charted
     */
    public boolean open(LabScene scene, @Nullable Path scenarios) {
        if (!walls.mayDiscard(view)) {
            return false;
        }
        showStudies(false);
        studies.useScenarios(scenarios);
        lab.open(scene.withOverlays(lab.scene().overlays()));
        return true;
    }

    private @Nullable Copy unsavedWalls() {
        LabScene scene = lab.scene();
        return lab.isUnsaved()
                ? new Copy(new MazeText(scene.markedMaze()), scene.query().moves(), scene.convention())
                : null;
    }

    private void recover(Copy copy) {
        showStudies(false);
        lab.open(LabScene.of(copy.maze().maze(), copy.moves()).with(copy.convention()));
        lab.markUnsaved();
    }

    private boolean saveMaze() {
        Maze maze = lab.scene().markedMaze();
        boolean saved = Dialogs.save(
                view,
                "verb.save-lab-maze",
                maze.name(),
                FileKind.MAZE.extension,
                (file, progress) -> TextFiles.save(file, MazeWriter.write(maze)));
        if (saved) {
            lab.savedAs(maze);
        }
        return saved;
    }

    @Override
    public List<Document<?>> documents() {
        return List.of(walls);
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        List<MenuEntry> entries =
                new ArrayList<>(List.of(new Verb("save-lab-maze", this::saveMaze).keys("menu S"), MenuEntry.RULE));
        entries.addAll(Exports.verbs(view, () -> lab.scene().maze().name(), () -> Stills.of(lab, Theme.palette())));
        entries.addAll(List.of(
                new Verb(
                        "export-search-gif",
                        () -> Exports.saveGif(view, lab.scene().maze().name(), Films.of(lab.race(), Theme.palette()))),
                new Verb("print-blank", () -> print(false)),
                new Verb("print-filled", () -> print(true))));
        return entries;
    }

    private void print(boolean filled) {
        LabScene scene = lab.scene();
        Dialogs.save(
                view,
                filled ? "verb.print-filled" : "verb.print-blank",
                scene.maze().name() + (filled ? " answers" : " trace"),
                ".html",
                (file, progress) -> TextFiles.save(file, Printouts.traceTable(scene, filled)));
    }

    @Override
    public List<Menu> menus() {
        List<MenuEntry> more = new ArrayList<>(activities);
        more.addAll(List.of(
                MenuEntry.RULE,
                new Verb("edit-maze", () -> host.edit(lab.scene().maze())),
                new Verb("copy-step", () -> Exports.copy(host, StepWriter.of(lab.scene(), lab.expansionsShown())))));
        return List.of(
                new Menu(
                        Words.of("menu.edit"),
                        () -> Stream.concat(
                                        panes.editVerbs().stream(),
                                        Stream.of(new Verb("paste-maze", host::paste).keys("menu V")))
                                .toList()),
                new Menu(Words.of("menu.search"), controls::searchEntries),
                new Menu(Words.of("menu.step"), panes::verbs),
                new Menu(Words.of("menu.teach"), () -> more));
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return Stream.of(controls.viewEntries(), List.of(showColumn, MenuEntry.RULE), BoardCanvas.menu(boardVerbs))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void frame(int frames) {
        followProjector.run();
        lab.elapse(frames);
    }
}
