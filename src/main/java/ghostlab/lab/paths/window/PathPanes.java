package ghostlab.lab.paths.window;

import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.canvas.StepBar;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.shell.Host;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Details;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.PathSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The lab's panes side by side, with one camera between them, and the actions that step them. */
public final class PathPanes {
    private final PathSession lab;
    private final Camera camera = new Camera();
    private final JPanel panel = Widgets.styled(
            new JPanel(null) {
                @Override
                public void doLayout() {
                    arrange();
                }
            },
            "desk");
    private final List<PathPane> panes = new ArrayList<>();
    private final UiAction play;
    private final List<UiAction> steps;
    private final List<UiAction> edits;
    private final UiAction walk;
    private final UiAction cancel;
    private final GraphTools graphTools;
    private final GraphBoard firstGraph;
    private final StatusStrip status;
    private Details details = Details.STEPS;
    private final ChangeDetector shownSize = new ChangeDetector();
    private final ChangeDetector shownCount = new ChangeDetector();
    private final ChangeDetector shownGraph = new ChangeDetector();

    public PathPanes(PathSession lab, Host host, IntPredicate claimClick) {
        this.lab = lab;
        Runnable repaintAll = () -> panes.forEach(each -> each.board().repaint());
        graphTools = new GraphTools(lab, repaintAll);
        firstGraph = new GraphBoard(lab, 0, graphTools, claimClick);
        for (int pane = 0; pane < PathScene.MAX_PANES; pane++) {
            panes.add(new PathPane(
                    lab,
                    pane,
                    new MazeBoard(lab, pane, camera, repaintAll, claimClick),
                    pane == 0 ? firstGraph : new GraphBoard(lab, pane, graphTools, claimClick)));
        }
        status = new StatusStrip(lab);
        panes.forEach(panel::add);
        panel.add(status.component());
        play = new UiAction("race", () -> lab.setPlaying(!lab.isPlaying())).keys("SPACE");
        steps = stepActions(host);
        edits = List.of(
                new UiAction("undo", lab.edits()::undo)
                        .when(() -> lab.edits().canUndo() && !lab.isLocked())
                        .keys("menu Z"),
                new UiAction("redo", lab.edits()::redo)
                        .when(() -> lab.edits().canRedo() && !lab.isLocked())
                        .keys("menu Y", "menu shift Z"));
        Stream.concat(Stream.of(play), steps.stream())
                .forEach(action -> action.when(() -> lab.exercise() == null && !lab.isLocked()));
        walk = new UiAction("walk", lab::walk)
                .keys("W")
                .when(() -> play.refresh().isEnabled() && lab.scene().hasWalk());
        cancel = new UiAction("cancel-search", lab::cancel)
                .keys("menu PERIOD")
                .when(() -> lab.isBusy() && lab.scene().visit() != null);
        lab.observe(this::refresh);
        refresh();
    }

    private List<UiAction> stepActions(Host host) {
        return List.of(
                new UiAction("expansion-back", () -> lab.stepExpansion(false)).keys("shift E", "LEFT"),
                new UiAction("expansion", () -> lab.stepExpansion(true)).keys("E", "RIGHT"),
                new UiAction("search-back", () -> lab.goTo(lab.position() - 1)).keys("shift T"),
                new UiAction("search-forward", () -> lab.goTo(lab.position() + 1)).keys("T"),
                new UiAction("search-first", () -> lab.goTo(0)).keys("HOME"),
                new UiAction("first-difference", () -> {
                            if (!lab.goToFirstDifference()) {
                                host.say(Words.of(
                                        lab.frame(0).step().trace().problem().noun(), "lab.no-difference"));
                            }
                        })
                        .keys("D"),
                new UiAction("skip-to-result", () -> lab.goTo(PathSession.RESULT)).keys("END"));
    }

    public JComponent component() {
        return panel;
    }

    public InteractiveCanvas board() {
        return panes.get(0).board();
    }

    GraphTools graphTools() {
        return graphTools;
    }

    public List<UiAction> actions() {
        return Stream.of(List.of(play), steps, List.of(walk, cancel))
                .flatMap(List::stream)
                .toList();
    }

    /** Undoing and redoing what was painted or dragged. */
    public List<UiAction> editActions() {
        return edits;
    }

    public void addTo(Toolbar bar) {
        StepBar slider = new StepBar(lab::goTo);
        Consumer<Boolean> showPlaying =
                slider.addTo(bar, play, Widgets.stepper("step.expansion", steps.get(0), steps.get(1)));
        JButton walking = bar.essential(Widgets.button(walk), "");
        bar.optional(Widgets.button(steps.get(5)), "");
        bar.optional(Widgets.button(steps.get(6)), "");
        Runnable refresh = () -> {
            actions().forEach(UiAction::refresh);
            showPlaying.accept(lab.isPlaying());
            walking.setVisible(lab.scene().hasWalk());
            walking.setText(Words.of(lab.scene().visit() == null ? "lab.walk-crowd" : "lab.walk-tour"));
            slider.show(lab.position(), lab.results().end());
        };
        lab.observe(refresh);
        refresh.run();
    }

    public Details details() {
        return details;
    }

    public void setDetails(Details wanted) {
        details = wanted;
        refresh();
    }

    private int count() {
        return lab.exercise() != null ? 1 : lab.results().traces().size();
    }

    private void refresh() {
        edits.forEach(UiAction::refresh);
        PathScene scene = lab.results().scene();
        if (!lab.isBusy() && shownSize.changed(scene.isGraph() ? lab.opened() : PathSheet.extent(scene))) {
            panes.forEach(pane -> pane.setExtent(PathSheet.extent(scene)));
            camera.fit();
            if (scene.isGraph()) {
                firstGraph.reset();
            }
        }
        panes.forEach(PathPane::showFittingBoard);
        if (shownCount.changed(count())) {
            graphTools.use(firstGraph);
        }
        status.refresh();
        arrange();
        for (int pane = 0; pane < count(); pane++) {
            panes.get(pane).refresh(lab.exercise() != null ? Details.NONE : details);
        }
        if (scene.isGraph()
                && shownGraph.changed(scene.graph().graph())
                && firstGraph.isDrawn()
                && firstGraph.isShowing()) {
            graphTools.camera.follow(scene.graph().graph(), firstGraph.area(), Theme.look());
        }
        graphTools.typeIfReady();
    }

    private void arrange() {
        int gap = Theme.look().px(6);
        int columns = count() == PathScene.MAX_PANES ? 2 : count();
        int width = (panel.getWidth() + gap) / columns;
        int foot = status.height(panel.getWidth());
        status.component().setBounds(0, panel.getHeight() - foot, panel.getWidth(), foot);
        status.component().validate();
        int height = (panel.getHeight() - foot + (foot == 0 ? gap : 0)) / (count() / columns);
        for (int pane = 0; pane < panes.size(); pane++) {
            panes.get(pane).setVisible(pane < count());
            panes.get(pane).setBounds(pane % columns * width, pane / columns * height, width - gap, height - gap);
        }
    }
}
