package ghostlab.ui.lab;

import ghostlab.explain.Words;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.render.draw.Camera;
import ghostlab.session.Lab;
import ghostlab.ui.canvas.BoardCanvas;
import ghostlab.ui.search.StepBar;
import ghostlab.ui.shell.Host;
import ghostlab.ui.widget.Glyph;
import ghostlab.ui.widget.Theme;
import ghostlab.ui.widget.Toolbar;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import ghostlab.view.ChangeDetector;
import ghostlab.view.Details;
import ghostlab.view.LabScene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The lab's panes side by side, with one camera between them, and the actions that step them. */
public final class LabPanes {
    private final Lab lab;
    private final Camera camera = new Camera();
    private final JPanel panel = Widgets.styled(
            new JPanel(null) {
                @Override
                public void doLayout() {
                    arrange();
                }
            },
            "desk");
    private final List<Pane> panes = new ArrayList<>();
    private final UiAction play;
    private final List<UiAction> steps;
    private final List<UiAction> edits;
    private Details details = Details.STEPS;
    private final ChangeDetector shownSize = new ChangeDetector();

    public LabPanes(Lab lab, Host host, Predicate<Tile> claimClick) {
        this.lab = lab;
        for (int pane = 0; pane < LabScene.MAX_PANES; pane++) {
            panes.add(new Pane(
                    lab,
                    pane,
                    new LabBoard(lab, pane, camera, () -> panes.forEach(each -> each.board.repaint()), claimClick)));
            panel.add(panes.get(pane));
        }
        play = new UiAction("race", () -> lab.setPlaying(!lab.isPlaying())).keys("SPACE");
        steps = List.of(
                new UiAction("expansion-back", () -> lab.stepExpansion(false)).keys("shift E", "LEFT"),
                new UiAction("expansion", () -> lab.stepExpansion(true)).keys("E", "RIGHT"),
                new UiAction("search-back", () -> lab.goTo(lab.position() - 1)).keys("shift T"),
                new UiAction("search-forward", () -> lab.goTo(lab.position() + 1)).keys("T"),
                new UiAction("search-first", () -> lab.goTo(0)).keys("HOME"),
                new UiAction("first-difference", () -> {
                            if (!lab.goToFirstDifference()) {
                                host.say(Words.of("lab.no-difference"));
                            }
                        })
                        .keys("D"),
                new UiAction("skip-to-result", () -> lab.goTo(Lab.RESULT)).keys("END"));
        edits = List.of(
                new UiAction("undo", lab::undo).when(lab::canUndo).keys("menu Z"),
                new UiAction("redo", lab::redo).when(lab::canRedo).keys("menu Y", "menu shift Z"));
        actions().forEach(action -> action.when(() -> lab.exercise() == null && !lab.isLocked()));
        lab.observe(this::refresh);
        refresh();
    }

    public JComponent component() {
        return panel;
    }

    public BoardCanvas board() {
        return panes.get(0).board;
    }

    public List<UiAction> actions() {
        return Stream.concat(Stream.of(play), steps.stream()).toList();
    }

    /** Undoing and redoing what was painted or dragged. */
    public List<UiAction> editActions() {
        return edits;
    }

    public void addTo(Toolbar bar) {
        JButton button = Widgets.styled(Widgets.button(play), "primary");
        StepBar slider = new StepBar(lab::goTo);
        bar.fixed(button, 96);
        bar.essential(Widgets.stepper("step.expansion", steps.get(0), steps.get(1)), "h 28!");
        bar.stretching(slider.component(), 170);
        bar.optional(Widgets.button(steps.get(5)), "");
        bar.optional(Widgets.button(steps.get(6)), "");
        Runnable refresh = () -> {
            actions().forEach(UiAction::refresh);
            button.setText(Words.of(lab.isPlaying() ? "pause" : "lab.race"));
            button.setIcon(lab.isPlaying() ? Glyph.PAUSE : Glyph.PLAY);
            slider.show(lab.position(), lab.results().end());
            slider.setEnabled(play.isEnabled());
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
        Grid grid = lab.results().scene().query().grid();
        if (shownSize.changed(grid.width(), grid.height())) {
            camera.fit();
        }
        arrange();
        for (int pane = 0; pane < count(); pane++) {
            panes.get(pane).refresh(lab.exercise() != null ? Details.NONE : details);
        }
    }

    private void arrange() {
        int gap = Theme.look().px(6);
        int columns = count() == LabScene.MAX_PANES ? 2 : count();
        int width = (panel.getWidth() + gap) / columns;
        int height = (panel.getHeight() + gap) / (count() / columns);
        for (int pane = 0; pane < panes.size(); pane++) {
            panes.get(pane).setVisible(pane < count());
            panes.get(pane).setBounds(pane % columns * width, pane / columns * height, width - gap, height - gap);
        }
    }
}
