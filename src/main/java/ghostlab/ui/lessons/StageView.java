package ghostlab.ui.lessons;

import ghostlab.explain.Words;
import ghostlab.lesson.LabStage;
import ghostlab.lesson.PlayStage;
import ghostlab.lesson.Quiz;
import ghostlab.lesson.Stage;
import ghostlab.lesson.StepWriter;
import ghostlab.maze.Direction;
import ghostlab.render.Stills;
import ghostlab.ui.kit.BoardCanvas;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Menu;
import ghostlab.ui.kit.MenuEntry;
import ghostlab.ui.kit.Theme;
import ghostlab.ui.kit.Toolbar;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.lab.LabPanes;
import ghostlab.ui.play.GameBoard;
import ghostlab.ui.play.InspectorPanel;
import ghostlab.ui.play.SceneControls;
import ghostlab.ui.play.TimelinePanel;
import ghostlab.ui.play.TransportControls;
import ghostlab.workbench.Course;
import ghostlab.workbench.Lab;
import ghostlab.workbench.Workbench;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The live half of a lesson: the game or the lab, with the controls and panels that the step calls for. */
final class StageView {
    private final Course course;
    private final Workbench bench;
    private final Lab lab;
    private final JPanel view = Widgets.desk("insets 0, gap 6, wrap", "[grow,fill]", "");
    private final Toolbar gameBar = new Toolbar();
    private final Toolbar labBar = new Toolbar();
    private final Toolbar frozenBar = new Toolbar();
    private final JPanel game = Widgets.desk("insets 0, gap 6, fill, nogrid", "", "");
    private final GameBoard board;
    private final InspectorPanel inspector;
    private final TimelinePanel timeline;
    private final TransportControls transport;
    private final SceneControls scene;
    private final LabPanes panes;
    private final List<Verb> boardVerbs = BoardCanvas.verbs(this::board);
    private final Verb fit = boardVerbs.stream()
            .filter(verb -> verb.id().equals("zoom-fit"))
            .findFirst()
            .orElseThrow();
    private @Nullable Stage shown;

    StageView(Course course, Host host) {
        this.course = course;
        bench = course.showing().bench();
        lab = course.showing().lab();
        board = new GameBoard(bench, host, course::click);
        inspector = new InspectorPanel(bench, host);
        timeline = new TimelinePanel(bench);
        transport = new TransportControls(bench);
        scene = new SceneControls(bench);
        panes = new LabPanes(lab, host, course::click);
        transport.addTo(gameBar);
        panes.addTo(labBar);
        frozenBar.essential(Widgets.quiet("lesson.frozen"), "");
        game.add(board, "grow, push, w 0, h 0");
        game.add(inspector.component(), "w 280:44%:480, growy, h 0");
        Stream.of(gameBar, labBar, frozenBar).forEach(bar -> view.add(bar, "h 40!, w 0"));
        Stream.of(game, panes.component()).forEach(part -> view.add(part, "pushy, growy, h 0, w 0"));
        view.add(timeline, "h 104!, w 0");
        course.observe(this::refresh);
        refresh();
    }

    JComponent component() {
        return view;
    }

    private boolean isLab() {
        return shown instanceof LabStage;
    }

    private BoardCanvas board() {
        return isLab() ? panes.board() : board;
    }

    private boolean isFrozen() {
        Quiz quiz = course.openQuestion();
        return quiz != null && quiz.question().freezesScene();
    }

    private void refresh() {
        Course.Page page = course.page();
        Stage before = shown;
        shown = page == null ? null : page.stage();
        gameBar.setVisible(shown instanceof PlayStage && !isFrozen());
        labBar.setVisible(isLab() && !isFrozen());
        frozenBar.setVisible(isFrozen());
        game.setVisible(shown instanceof PlayStage);
        panes.component().setVisible(isLab());
        Set<PlayStage.Panel> panels = shown instanceof PlayStage play ? play.panels() : Set.of();
        timeline.setVisible(panels.contains(PlayStage.Panel.TIMELINE));
        Optional<InspectorPanel.Tab> tab = panels.stream()
                .filter(panel -> panel != PlayStage.Panel.TIMELINE)
                .sorted()
                .findFirst()
                .map(panel -> panel == PlayStage.Panel.CHART
                        ? InspectorPanel.Tab.WHY
                        : InspectorPanel.Tab.valueOf(panel.name()));
        inspector.showChart(panels.contains(PlayStage.Panel.CHART));
        inspector.component().setVisible(tab.isPresent());
        tab.ifPresent(inspector::show);
        if (shown instanceof LabStage staged) {
            panes.setDetails(staged.details());
        }
        if (!Objects.equals(before, shown)) {
            fit.perform();
        }
    }

    /** What can be done with the scene just now. */
    List<? extends MenuEntry> entries() {
        if (shown == null || isFrozen()) {
            return List.of();
        }
        if (isLab()) {
            return Stream.of(panes.verbs(), List.of(MenuEntry.RULE), panes.editVerbs())
                    .flatMap(List::stream)
                    .toList();
        }
        List<MenuEntry> entries = new ArrayList<>(transport.entries());
        entries.addAll(List.of(
                MenuEntry.RULE,
                scene.overlayMenu(),
                new Menu(Words.of("lesson.ghost"), scene::selections),
                panel(inspector.component(), "inspector", "F3"),
                panel(timeline, "timeline", "F4")));
        return entries;
    }

    static Verb panel(JComponent panel, String id, String key) {
        return Verb.toggle("show-" + id, panel::isVisible, panel::setVisible).keys(key);
    }

    List<MenuEntry> viewEntries() {
        return BoardCanvas.menu(boardVerbs);
    }

    /** The arrows steer the player, or pick an exit while one is being asked for. */
    List<Verb> arrows() {
        if (isFrozen()) {
            return Direction.ALL.stream()
                    .map(way -> new Verb("steer-" + way, () -> course.pick(way)).keys(way.name()))
                    .toList();
        }
        return shown instanceof PlayStage ? transport.steering() : List.of();
    }

    BufferedImage picture() {
        return isLab()
                ? Stills.of(lab, Theme.palette())
                : Stills.of(bench.picture().withStatus(""), Theme.palette());
    }

    String asStep() {
        return isLab()
                ? StepWriter.of(lab.scene(), lab.expansionsShown())
                : StepWriter.of(bench.state(), bench.scene());
    }

    void frame(int frames) {
        if (isLab()) {
            lab.elapse(frames);
        } else {
            bench.transport().elapse(frames);
        }
    }
}
