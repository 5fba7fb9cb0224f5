package ghostlab.lab.trees.window;

import ghostlab.kit.canvas.StepBar;
import ghostlab.kit.shell.Host;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.lab.trees.model.TreeSession;
import ghostlab.maze.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The game trees side by side, the position beside them, and the actions that step them. */
public final class TreePanes {
    private final TreeSession lab;
    private final JPanel panel = Widgets.desk("insets 0, gap 6, fill, nogrid", "", "");
    private final List<TreePane> panes;
    private final PositionPanel position;
    private final UiAction play;
    private final List<UiAction> steps;
    private final List<UiAction> cursor = new ArrayList<>();

    private boolean showsCode;

    public TreePanes(TreeSession lab, Host host) {
        this.lab = lab;
        panes = IntStream.range(0, TreeScene.MAX_PANES)
                .mapToObj(pane -> new TreePane(lab, pane))
                .toList();
        position = new PositionPanel(lab);
        panes.forEach(pane -> panel.add(pane.component(), "grow, push, w 0, h 0"));
        panel.add(position.component(), "w 200:25%:420, growy, h 0");
        play = new UiAction("race", () -> lab.setPlaying(!lab.isPlaying())).keys("SPACE");
        steps = List.of(
                new UiAction("search-back", () -> lab.step(false)).keys("shift E", "LEFT", "shift T"),
                new UiAction("search-forward", () -> lab.step(true)).keys("E", "RIGHT", "T"),
                new UiAction("search-first", () -> lab.goTo(0)).keys("HOME"),
                new UiAction("next-cut", () -> {
                            if (!lab.goToNextCut()) {
                                host.say(Words.of("trees.no-cut"));
                            }
                        })
                        .keys("D"),
                new UiAction("skip-to-result", () -> lab.goTo(PathSession.RESULT)).keys("END"));
        actions().forEach(action -> action.when(() -> lab.exercise() == null && !lab.isLocked()));
        for (Direction way : Direction.ALL) {
            cursor.add(new UiAction("cursor-" + way, Words.about("trees.cursor", way), () -> {
                        lab.moveLight(way);
                        panes.subList(0, lab.panes())
                                .forEach(pane -> pane.view().reveal(lab.lit()));
                    })
                    .keys("alt " + way.name()));
        }
        cursor.add(new UiAction("choose-node", () -> panes.get(0).view().choose(lab.lit())).keys("alt ENTER"));
        lab.observe(this::refresh);
        refresh();
    }

    public JComponent component() {
        return panel;
    }

    public List<UiAction> actions() {
        return Stream.concat(Stream.of(play), steps.stream()).toList();
    }

    /** Pointing and clicking, from the keyboard. */
    public Menu cursorMenu() {
        return new Menu(Words.of("trees.cursor"), () -> cursor);
    }

    /** The switches for what is drawn. */
    public List<UiAction> switches() {
        return List.of(
                UiAction.toggle("all-leaves", lab::showsAllLeaves, lab::showAllLeaves)
                        .keys("V"),
                UiAction.toggle("show-code", () -> showsCode, this::showCode).keys("K"));
    }

    public void showCode(boolean shown) {
        showsCode = shown;
        refresh();
    }

    public void addTo(Toolbar bar) {
        StepBar slider = new StepBar(lab::goTo);
        Consumer<Boolean> showPlaying =
                slider.addTo(bar, play, Widgets.stepper("step.tree", steps.get(0), steps.get(1)));
        bar.optional(Widgets.button(steps.get(3)), "");
        bar.optional(Widgets.button(steps.get(4)), "");
        Runnable refresh = () -> {
            actions().forEach(UiAction::refresh);
            showPlaying.accept(lab.isPlaying());
            slider.show(lab.position(), lab.results().end());
        };
        lab.observe(refresh);
        refresh.run();
    }

    private void refresh() {
        panes.forEach(pane -> pane.refresh(showsCode));
        position.refresh();
    }
}
