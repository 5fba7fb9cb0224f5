package ghostlab.lab.paths.window;

import ghostlab.files.TextFiles;
import ghostlab.homework.window.ClassActions;
import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.lab.LabSwitch;
import ghostlab.kit.program.ConsolePanel;
import ghostlab.kit.program.ProgramMenu;
import ghostlab.kit.scene.StepWriter;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.Exports;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.Workspace;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Glyph;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.PathPictures;
import ghostlab.lab.paths.paint.TraceSheets;
import ghostlab.maze.io.MazeReader;
import ghostlab.play.session.Animations;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Arranges the Search lab. */
public final class PathWorkspace implements Workspace {

    private final Host host;
    private final PathSession lab =
            new PathSession(PathScene.of(MazeReader.bundled("courtyard"), Moves.FOUR), new LatestTaskRunner("lab"));
    private final JPanel view = Widgets.desk("insets 0, gap 0, wrap", "[grow,fill]", "");
    private final PathFiles files = new PathFiles(lab, view, this::show);
    private final PathPanes panes;
    private final PathControls controls;
    private final MarkedTraces exercise = new MarkedTraces(lab);
    private final StudiesPanel studies = new StudiesPanel(lab);
    private final List<UiAction> boardActions;
    private final List<UiAction> activities;
    private final JComponent column;
    private final UiAction showColumn;
    private final Runnable followProjector;
    private final PathPrograms programs = new PathPrograms(lab, view);
    private final ConsolePanel console;
    private final List<UiAction> classActions;

    public PathWorkspace(Host host) {
        this.host = host;
        panes = new PathPanes(lab, host, tile -> false);
        controls = new PathControls(lab, panes, files.bundled());
        boardActions = InteractiveCanvas.actions(panes::board);
        activities = List.of(
                UiAction.toggle("studies", studies.component()::isVisible, this::showStudies)
                        .keys("C")
                        .when(() -> lab.scene().instance() instanceof Query),
                new UiAction("exercise", () -> leaveStudiesFor(exercise::begin)).keys("Y"),
                new UiAction("mark", () -> leaveStudiesFor(exercise::mark)));
        column = controls.column(LabSwitch.of(host, false), activities);
        showColumn = UiAction.toggle("show-settings", column::isVisible, column::setVisible)
                .keys("F2");
        followProjector = ChangeDetector.whenChanged(
                () -> Theme.look().projector(),
                () -> column.setVisible(!Theme.look().projector()));
        Toolbar bar = new Toolbar();
        panes.addTo(bar);
        panes.editActions().forEach(action -> bar.optional(Widgets.button(action), ""));
        bar.essential(Widgets.button(boardActions.get(1), Glyph.MINUS), "");
        bar.essential(Widgets.button(boardActions.get(0), Glyph.PLUS), "");
        bar.essential(Widgets.button(showColumn, Glyph.LEFT_PANEL), "");
        JPanel middle = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
        middle.add(column, "w 208!, growy, h 0");
        middle.add(panes.component(), "grow, push, w 0, h 0");
        middle.add(studies.component(), "grow, push, w 0, h 0");
        middle.add(exercise.component(), "w 340!, growy, h 0");
        studies.component().setVisible(false);
        lab.observe(() -> {
            if (studies.component().isVisible() && !(lab.scene().instance() instanceof Query)) {
                showStudies(false);
            }
        });
        activities.get(0).refresh();
        view.add(bar, "h 40!, w 0");
        view.add(middle, "pushy, growy, h 0, w 0");
        console = new ConsolePanel(programs, host);
        classActions = new ClassActions(host, lab::scene).actions();
        view.add(console.component(), "h pref!, w 0:0:, gap 6 6 0 6");
    }

    private void showStudies(boolean shown) {
        panes.component().setVisible(!shown);
        studies.component().setVisible(shown);
        lab.setExercise(null);
        activities.get(0).refresh();
        if (shown) {
            studies.run();
        }
    }

    private void leaveStudiesFor(Runnable activity) {
        showStudies(false);
        activity.run();
    }

    public PathSession lab() {
        return lab;
    }

    /**
     * Shows a scene, keeping the overlays, unless the user would rather keep the walls that are painted here.
     *
     * @param scenarios a file that came with its maze, whose queries can be charted
     */
    public boolean open(PathScene scene, @Nullable Path scenarios) {
        if (!files.open(scene)) {
            return false;
        }
        studies.useScenarios(scenarios);
        return true;
    }

    private void show(PathScene scene) {
        showStudies(false);
        studies.useScenarios(null);
        lab.open(scene);
    }

    /** The same, keeping the panes' algorithms too. */
    public boolean openBoard(PathScene scene, @Nullable Path scenarios) {
        return open(scene.withOptions(lab.scene().options()), scenarios);
    }

    @Override
    public List<Document<?>> documents() {
        return files.documents();
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(files.saveAction(), MenuEntry.RULE));
        entries.addAll(Exports.actions(view, () -> lab.scene().name(), () -> PathPictures.of(lab, Theme.palette())));
        entries.addAll(List.of(
                new UiAction(
                        "export-search-gif",
                        () -> Exports.saveGif(view, lab.scene().name(), Animations.of(lab.results(), Theme.palette()))),
                new UiAction("print-blank", () -> print(false)),
                new UiAction("print-filled", () -> print(true))));
        return entries;
    }

    private void print(boolean filled) {
        PathScene scene = lab.scene();
        FileDialogs.save(
                view,
                filled ? "action.print-filled" : "action.print-blank",
                scene.name() + (filled ? " answers" : " trace"),
                ".html",
                (file, progress) -> TextFiles.save(file, TraceSheets.traceTable(scene, filled)));
    }

    @Override
    public List<Menu> menus() {
        List<MenuEntry> more = new ArrayList<>(activities);
        more.addAll(List.of(
                MenuEntry.RULE,
                new UiAction("edit-maze", () -> host.edit(lab.scene().maze()))
                        .when(() -> !lab.scene().isGraph()),
                new UiAction("copy-step", () -> Exports.copy(host, StepWriter.of(lab.scene(), lab.expansionsShown()))),
                MenuEntry.RULE));
        more.addAll(classActions);
        return List.of(
                new Menu(
                        Words.of("menu.edit"),
                        () -> Stream.concat(
                                        panes.editActions().stream(),
                                        Stream.of(new UiAction("paste-lab", host::paste).keys("menu V")))
                                .toList()),
                new Menu(
                        Words.of("menu.search"),
                        () -> Stream.concat(
                                        controls.searchEntries().stream(),
                                        Stream.of(MenuEntry.RULE, LabSwitch.toOtherHalf(host, false)))
                                .toList()),
                new Menu(
                        Words.of("menu.graph"),
                        () -> Stream.concat(
                                        Stream.of(
                                                files.bundledGraphs(),
                                                files.newGraph(),
                                                files.mazeAsGraph(),
                                                MenuEntry.RULE),
                                        panes.graphTools().entries(view).stream())
                                .toList()),
                new Menu(Words.of("menu.step"), panes::actions),
                ProgramMenu.of(programs, host),
                new Menu(Words.of("menu.teach"), () -> more));
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return Stream.of(
                        controls.viewEntries(),
                        List.of(showColumn, MenuEntry.RULE),
                        InteractiveCanvas.menu(boardActions))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void frame(int frames) {
        followProjector.run();
        lab.elapse(frames);
        console.frame();
    }
}
