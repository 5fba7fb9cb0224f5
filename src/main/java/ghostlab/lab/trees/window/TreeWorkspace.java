package ghostlab.lab.trees.window;

import ghostlab.adversarial.GameSearch;
import ghostlab.adversarial.GameTree;
import ghostlab.autopilot.GameModel;
import ghostlab.kit.canvas.ChartView;
import ghostlab.kit.lab.LabSwitch;
import ghostlab.kit.scene.StepWriter;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.Exports;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.Workspace;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Glyph;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.trees.model.DepthStudy;
import ghostlab.lab.trees.model.TreeResults;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.lab.trees.model.TreeSession;
import ghostlab.lab.trees.paint.DepthChart;
import ghostlab.lab.trees.paint.TreeSheets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import org.jspecify.annotations.Nullable;

/** Arranges the half of the Search lab that has game trees. */
public final class TreeWorkspace implements Workspace {
    private final Host host;
    private final TreeSession lab = new TreeSession(new LatestTaskRunner("lab"));
    private final JPanel view = Widgets.desk("insets 0, gap 0, wrap", "[grow,fill]", "");
    private final TreeFiles files = new TreeFiles(lab, view);
    private final TreePanes panes;
    private final ChartView chart = new ChartView("trees.chart.positions");
    private final ChangeDetector charted = new ChangeDetector();
    private final JComponent column;
    private final List<UiAction> switches;
    private final List<UiAction> problems;
    private final List<UiAction> activities;
    private final UiAction showColumn;
    private final Runnable followProjector;

    public TreeWorkspace(Host host) {
        this.host = host;
        panes = new TreePanes(lab, host);
        chart.setVisible(false);
        switches = Stream.concat(
                        panes.switches().stream(),
                        Stream.of(UiAction.toggle(
                                "cut-on-equality",
                                () -> lab.scene().cutsOnEquality(),
                                on -> lab.set(lab.scene().cuttingOnEquality(on)))))
                .toList();
        problems = List.of(files.typeAction(), new UiAction("trap", () -> open(TreeScene.trap())));
        activities = List.of(
                new UiAction("add-pane", this::addPane)
                        .keys("A")
                        .when(() -> lab.scene().methods().size() < TreeScene.MAX_PANES),
                UiAction.toggle("depth-chart", chart::isVisible, this::showChart)
                        .keys("C"),
                new UiAction("exercise", () -> {
                            lab.setExercise(lab.scene()
                                    .methods()
                                    .get(lab.scene().methods().size() - 1));
                            showChart(false);
                        })
                        .keys("Y"));
        column = column();
        showColumn = UiAction.toggle("show-settings", column::isVisible, column::setVisible)
                .keys("F2");
        followProjector = ChangeDetector.whenChanged(
                () -> Theme.look().projector(),
                () -> column.setVisible(!Theme.look().projector()));
        Toolbar bar = new Toolbar();
        panes.addTo(bar);
        bar.essential(Widgets.button(showColumn, Glyph.LEFT_PANEL), "");
        JPanel centre = Widgets.desk("insets 0, gap 6, wrap", "[grow,fill]", "");
        centre.add(panes.component(), "pushy, growy, w 0, h 0");
        centre.add(chart, "pushy, growy, w 0, h 0");
        centre.add(new TreeExercisePanel(lab).component(), "w 0, h pref!");
        JPanel middle = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
        middle.add(column, "w 208!, growy, h 0");
        middle.add(centre, "grow, push, w 0, h 0");
        view.add(bar, "h 40!, w 0");
        view.add(middle, "pushy, growy, h 0, w 0");
        lab.observe(this::refreshChart);
    }

    private JComponent column() {
        JPanel column = Widgets.panel("insets 0 0 0 4, wrap, gap 3", "[grow,fill]");
        column.add(LabSwitch.of(host, true), "w 0, gapbottom 4");
        JButton problem = Widgets.dropDown("trees.problem", files.bundled());
        column.add(problem, "w 0");
        problems.forEach(action -> column.add(Widgets.button(action), "w 0"));
        JLabel rounds = Widgets.label("");
        JSlider depth = Widgets.named(new JSlider(1, TreeScene.DEEPEST_ON_A_MAZE, 1), "agent.depth");
        depth.setOpaque(false);
        depth.addChangeListener(moved -> setDepth(depth.getValue()));
        column.add(rounds, "gaptop 6");
        column.add(depth, "w 0");
        column.add(Widgets.heading("lab.show"), "gaptop 8");
        switches.forEach(action -> column.add(Widgets.checkBox(action), "h 19!, w 0"));
        activities.forEach(action -> column.add(
                action.isSwitch() ? Widgets.toggle(action) : Widgets.button(action),
                "w 0" + (action.equals(activities.get(0)) ? ", gaptop 10" : "")));
        column.add(new TextPanel("trees.hint", writer -> writer.skip(6).aside(Words.of("trees.hint"))), "w 0");
        Runnable refresh = () -> {
            boolean onMaze = lab.scene().board() != null;
            problem.setText(lab.scene().name());
            rounds.setText(Words.of("trees.depth", lab.scene().depth()));
            Stream.of(rounds, depth).forEach(control -> control.setVisible(onMaze));
            depth.setValue(onMaze ? lab.scene().depth() : depth.getValue());
            Stream.concat(switches.stream(), activities.stream()).forEach(UiAction::refresh);
        };
        lab.observe(refresh);
        refresh.run();
        JPanel card = Widgets.card("insets 8 10 6 6, fill", "", "");
        card.add(Widgets.scrolling(Widgets.narrow(column)), "grow, w 0, h 0");
        return card;
    }

    private void setDepth(int rounds) {
        if (lab.scene().board() != null
                && rounds != lab.scene().depth()
                && rounds >= 1
                && rounds <= TreeScene.DEEPEST_ON_A_MAZE) {
            lab.set(lab.scene().withDepth(rounds));
        }
    }

    private void addPane() {
        List<GameSearch> now = lab.scene().methods();
        lab.set(lab.scene()
                .with(Stream.concat(
                                now.stream(),
                                Stream.of(GameSearch.values())
                                        .filter(method -> !now.contains(method))
                                        .limit(1))
                        .toList()));
    }

    private void showChart(boolean shown) {
        chart.setVisible(shown);
        panes.component().setVisible(!shown);
        activities.forEach(UiAction::refresh);
        if (shown) {
            lab.setExercise(null);
        }
    }

    private void refreshChart() {
        TreeResults results = lab.results();
        if (chart.isVisible()
                && charted.changed(results.scene().game(), results.scene().cutsOnEquality())) {
            AtomicReference<@Nullable DepthStudy> study = new AtomicReference<>();
            chart.show(look -> DepthChart.of(
                    Objects.requireNonNull(study.updateAndGet(known -> known == null ? DepthStudy.of(results) : known)),
                    look));
        }
    }

    public TreeSession lab() {
        return lab;
    }

    /** Shows a scene as it is. */
    public void open(TreeScene scene) {
        if (files.open(scene)) {
            showChart(false);
        }
    }

    /** The same, keeping the panes. Says whether it was opened. */
    public boolean openBoard(TreeScene scene) {
        return files.openBoard(scene);
    }

    /** Shows a tree that no file holds. */
    public void paste(GameTree tree) {
        files.openUnsaved(tree);
    }

    @Override
    public List<Document<?>> documents() {
        return List.of(files.document());
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(files.saveAction(), MenuEntry.RULE));
        entries.addAll(Exports.actions(
                view, () -> lab.scene().name(), () -> TreeSheets.picture(lab.frames(), Theme.palette())));
        entries.addAll(List.of(
                new UiAction("export-chart", () -> chart.export(lab.scene().name())).when(chart::isVisible),
                files.printMenu(false),
                files.printMenu(true),
                new UiAction("copy-step", () -> Exports.copy(host, StepWriter.of(lab.results(), lab.position())))
                        .when(() -> !(lab.scene().game() instanceof GameModel))));
        return entries;
    }

    @Override
    public List<Menu> menus() {
        return List.of(
                new Menu(Words.of("menu.tree"), this::treeEntries), new Menu(Words.of("menu.step"), panes::actions));
    }

    private List<MenuEntry> treeEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(files.bundled()));
        entries.addAll(problems);
        entries.addAll(List.of(
                new UiAction("paste-tree", host::paste).keys("menu V"),
                MenuEntry.RULE,
                new UiAction("deeper", () -> setDepth(lab.scene().depth() + 1))
                        .keys("PERIOD", "CLOSE_BRACKET")
                        .when(() -> lab.scene().board() != null),
                new UiAction("shallower", () -> setDepth(lab.scene().depth() - 1))
                        .keys("COMMA", "OPEN_BRACKET")
                        .when(() -> lab.scene().board() != null)));
        IntStream.range(0, lab.scene().methods().size()).forEach(pane -> entries.add(TreePane.methods(lab, pane)));
        entries.addAll(activities);
        entries.addAll(List.of(MenuEntry.RULE, LabSwitch.toOtherHalf(host, true)));
        return entries;
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return Stream.concat(switches.stream(), Stream.of(showColumn, panes.cursorMenu()))
                .toList();
    }

    @Override
    public void frame(int frames) {
        followProjector.run();
        lab.elapse(frames);
    }
}
