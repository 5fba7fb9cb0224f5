package ghostlab.ui.lab;

import ghostlab.explain.Words;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.render.Camera;
import ghostlab.scene.Details;
import ghostlab.scene.LabScene;
import ghostlab.ui.kit.BoardCanvas;
import ghostlab.ui.kit.Glyph;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Theme;
import ghostlab.ui.kit.Toolbar;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.search.StepBar;
import ghostlab.workbench.Lab;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The lab's panes side by side, with one camera between them, and the verbs that step them. */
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
    private final Verb play;
    private final List<Verb> steps;
    private final List<Verb> edits;
    private Details details = Details.STEPS;
    private Dimension shownSize = new Dimension();

    public LabPanes(Lab lab, Host host, Predicate<Tile> claimClick) {
        this.lab = lab;
        for (int pane = 0; pane < LabScene.MAX_PANES; pane++) {
            panes.add(new Pane(
                    lab,
                    pane,
                    new LabBoard(lab, pane, camera, () -> panes.forEach(each -> each.board.repaint()), claimClick)));
            panel.add(panes.get(pane));
        }
        play = new Verb("race", () -> lab.setPlaying(!lab.isPlaying())).keys("SPACE");
        steps = List.of(
                new Verb("expansion-back", () -> lab.stepExpansion(false)).keys("shift E", "LEFT"),
                new Verb("expansion", () -> lab.stepExpansion(true)).keys("E", "RIGHT"),
                new Verb("search-back", () -> lab.goTo(lab.position() - 1)).keys("shift T"),
                new Verb("search-forward", () -> lab.goTo(lab.position() + 1)).keys("T"),
                new Verb("search-first", () -> lab.goTo(0)).keys("HOME"),
                new Verb("first-difference", () -> {
                            if (!lab.goToFirstDifference()) {
                                host.say(Words.of("lab.no-difference"));
                            }
                        })
                        .keys("D"),
                new Verb("skip-to-result", () -> lab.goTo(Lab.RESULT)).keys("END"));
        edits = List.of(
                new Verb("undo", lab::undo).when(lab::canUndo).keys("menu Z"),
                new Verb("redo", lab::redo).when(lab::canRedo).keys("menu Y", "menu shift Z"));
        verbs().forEach(verb -> verb.when(() -> lab.exercise() == null && !lab.isLocked()));
        lab.observe(this::refresh);
        refresh();
    }

    public JComponent component() {
        return panel;
    }

    public BoardCanvas board() {
        return panes.get(0).board;
    }

    public List<Verb> verbs() {
        return Stream.concat(Stream.of(play), steps.stream()).toList();
    }

    /** Undoing and redoing what was painted or dragged. */
    public List<Verb> editVerbs() {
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
            verbs().forEach(Verb::refresh);
            button.setText(Words.of(lab.isPlaying() ? "pause" : "lab.race"));
            button.setIcon(lab.isPlaying() ? Glyph.PAUSE : Glyph.PLAY);
            slider.show(lab.position(), lab.race().end());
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
        return lab.exercise() != null ? 1 : lab.race().traces().size();
    }

    private void refresh() {
        edits.forEach(Verb::refresh);
        Grid grid = lab.race().scene().query().grid();
        if (!shownSize.equals(new Dimension(grid.width(), grid.height()))) {
            shownSize = new Dimension(grid.width(), grid.height());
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
