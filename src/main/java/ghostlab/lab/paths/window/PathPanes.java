package ghostlab.lab.paths.window;

import ghostlab.kit.board.AnswerLayer;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.canvas.StepSlide;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.lab.window.LabPanes;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.shell.Host;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Details;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.PathStage;
import ghostlab.lab.paths.paint.PathSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The panes of the lab of paths, with one camera between them. */
public final class PathPanes extends LabPanes<PathSession> {
    private final Camera camera = new Camera();
    private final JPanel panel = Widgets.styled(
            new JPanel(null) {
                @Override
                public void doLayout() {
                    placeParts();
                }
            },
            "desk");
    private final List<PathPane> panes = new ArrayList<>();
    private final JPanel grid;
    private final List<UiAction> edits;
    private final UiAction walk;
    private final UiAction cancel;
    private final GraphTools graphTools;
    private final GraphBoard firstGraph;
    private final StatusStrip status;
    private final RaceCard race;
    private final UiAction code;
    final List<UiAction> boardActions = InteractiveCanvas.actions(this::board);
    private Details details = Details.STEPS;

    /** A lesson's text may speak of the pseudo-code, and makes the point of a race itself. */
    private boolean inLesson;

    private StepSlide.Code codeOnSlide = StepSlide.Code.NONE;

    private final ChangeDetector shownSize = new ChangeDetector();
    private final ChangeDetector shownCount = new ChangeDetector();
    private final ChangeDetector shownGraph = new ChangeDetector();

    public PathPanes(PathSession lab, Host host, IntPredicate claimClick) {
        super(lab, host, "step.expansion", true, "first-difference");
        Runnable repaintAll = () -> panes.forEach(each -> each.board().repaint());
        graphTools = new GraphTools(lab, repaintAll);
        firstGraph = new GraphBoard(lab, 0, graphTools, claimClick);
        for (int pane = 0; pane < PathScene.MAX_PANES; pane++) {
            GraphBoard graph = pane == 0 ? firstGraph : new GraphBoard(lab, pane, graphTools, claimClick);
            panes.add(new PathPane(lab, pane, new MazeBoard(lab, pane, camera, repaintAll, claimClick), graph));
        }
        status = new StatusStrip(lab);
        grid = grid(panes);
        panel.add(grid);
        panel.add(status.component());
        race = new RaceCard(lab);
        panel.add(race.component());
        code = UiAction.toggle(
                        "show-code",
                        () -> details == Details.STEPS
                                && (codeOnSlide != StepSlide.Code.NONE
                                        || !Theme.look().projector()),
                        this::showCode)
                .keys("K");
        edits = List.of(
                new UiAction("undo", lab.edits()::undo)
                        .when(() -> lab.edits().canUndo() && !lab.isLocked())
                        .keys("menu Z"),
                new UiAction("redo", lab.edits()::redo)
                        .when(() -> lab.edits().canRedo() && !lab.isLocked())
                        .keys("menu Y", "menu shift Z"));
        walk = new UiAction("walk", lab::walk)
                .keys("W")
                .when(() -> canStep() && lab.scene().hasWalk());
        cancel = new UiAction("cancel-search", lab::cancel)
                .keys("menu PERIOD")
                .when(() -> lab.isBusy() && lab.scene().visit() != null);
        lab.observeNow(this::refresh);
    }

    @Override
    protected String nothingNotable() {
        return Words.of(lab.frame(0).step().trace().problem().noun(), "lab.no-difference");
    }

    @Override
    public JComponent component() {
        return panel;
    }

    public InteractiveCanvas board() {
        return panes.get(0).board();
    }

    GraphTools graphTools() {
        return graphTools;
    }

    @Override
    public List<UiAction> actions() {
        return Stream.concat(super.actions().stream(), Stream.of(walk, cancel, code))
                .toList();
    }

    @Override
    public List<? extends MenuEntry> entries() {
        return List.of(MenuEntry.group(actions()), MenuEntry.RULE, MenuEntry.group(edits));
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return InteractiveCanvas.menu(boardActions);
    }

    /** Undoing and redoing what was painted or dragged. */
    public List<UiAction> editActions() {
        return edits;
    }

    @Override
    protected void addEssentials(Toolbar bar) {
        JButton walking = bar.essential(Widgets.button(walk), "");
        lab.observeNow(() -> {
            walking.setVisible(lab.scene().hasWalk());
            walking.setText(Words.of(lab.scene().visit() == null ? "lab.walk-crowd" : "lab.walk-tour"));
        });
    }

    @Override
    public void arrange(Stage stage, boolean isNew) {
        inLesson = true;
        codeOnSlide = isNew ? StepSlide.Code.AS_FITS : codeOnSlide;
        setDetails(((PathStage) stage).details());
        if (isNew) {
            board().reset();
        }
    }

    @Override
    public Object moment() {
        return List.of(lab.position(), lab.scene().instance());
    }

    @Override
    public void mark(List<AnswerLayer.Mark> tiles, int wrongPlace) {
        lab.cross(wrongPlace);
        if (board() instanceof BoardCanvas maze) {
            maze.mark(tiles);
        }
    }

    private void showCode(boolean shown) {
        codeOnSlide = shown ? StepSlide.Code.WHOLE : StepSlide.Code.NONE;
        setDetails(shown || Theme.look().projector() ? Details.STEPS : Details.NONE);
        lab.set(lab.scene());
    }

    /** Graphs need all the width while they are searched, so their card comes only at the end. */
    private boolean isRace() {
        if (lab.results().scene().isGraph() && lab.position() < lab.results().end()) {
            return false;
        }
        return Theme.look().projector()
                && !inLesson
                && lab.panes() > 1
                && (details == Details.STEPS || details == Details.NONE);
    }

    public Details details() {
        return details;
    }

    public void setDetails(Details wanted) {
        details = wanted;
        refresh();
    }

    @Override
    protected void refresh() {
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
        if (shownCount.changed(lab.panes())) {
            graphTools.use(firstGraph);
        }
        status.refresh();
        placeParts();
        PathPane.Style style =
                new PathPane.Style(lab.exercise() != null ? Details.NONE : details, codeOnSlide, isRace());
        panes.subList(0, lab.panes()).forEach(pane -> pane.refresh(style));
        if (scene.isGraph()
                && shownGraph.changed(scene.graph().graph())
                && firstGraph.isDrawn()
                && firstGraph.isShowing()) {
            graphTools.camera.follow(scene.graph().graph(), firstGraph.area(), Theme.look());
        }
        graphTools.typeIfReady();
    }

    private void placeParts() {
        int foot = status.height(panel.getWidth());
        status.component().setBounds(0, panel.getHeight() - foot, panel.getWidth(), foot);
        status.component().validate();
        int gap = foot == 0 ? 0 : Theme.look().px(6);
        int height = panel.getHeight() - foot - gap;
        int card = isRace() ? Theme.look().px(RaceCard.WIDTH) : 0;
        race.component().setVisible(isRace());
        race.place(panel.getWidth() - card, card, height);
        grid.setBounds(
                0, 0, panel.getWidth() - (card == 0 ? 0 : card + Theme.look().px(6)), height);
        grid.doLayout();
    }
}
