package ghostlab.lesson.window;

import ghostlab.files.Names;
import ghostlab.kit.board.AnswerLayer;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.scene.StepWriter;
import ghostlab.kit.shell.Host;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.PathStage;
import ghostlab.lab.paths.paint.PathPictures;
import ghostlab.lab.paths.window.PathPanes;
import ghostlab.lab.trees.model.TreeSession;
import ghostlab.lab.trees.model.TreeStage;
import ghostlab.lab.trees.paint.TreeSheets;
import ghostlab.lab.trees.window.TreePanes;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.lesson.quiz.Verdict;
import ghostlab.lesson.session.LessonSession;
import ghostlab.maze.Direction;
import ghostlab.play.scene.PlayStage;
import ghostlab.play.session.PlaySession;
import ghostlab.play.window.GameBoard;
import ghostlab.play.window.InspectorPanel;
import ghostlab.play.window.PlayheadControls;
import ghostlab.play.window.TimelinePanel;
import ghostlab.play.window.ViewControls;
import ghostlab.search.Problem;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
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
    private final LessonSession lessonSession;
    private final PlaySession session;
    private final PathSession lab;
    private final JPanel view = Widgets.desk("insets 0, gap 6, wrap", "[grow,fill]", "");
    private final Toolbar gameBar = new Toolbar();
    private final Toolbar labBar = new Toolbar();
    private final Toolbar treeBar = new Toolbar();
    private final Toolbar frozenBar = new Toolbar();
    private final JPanel game = Widgets.desk("insets 0, gap 6, fill, nogrid", "", "");
    private final GameBoard board;
    private final InspectorPanel inspector;
    private final TimelinePanel timeline;
    private final PlayheadControls playhead;
    private final ViewControls scene;
    private final PathPanes panes;
    private final TreeSession trees;
    private final TreePanes treePanes;
    private final List<UiAction> boardActions = InteractiveCanvas.actions(this::board);

    private @Nullable Stage shown;
    private List<AnswerLayer.Mark> answer = List.of();
    private List<Object> answeredAt = List.of();

    StageView(LessonSession lessonSession, Host host) {
        this.lessonSession = lessonSession;
        session = lessonSession.presenter().session();
        lab = lessonSession.presenter().lab();
        board = new GameBoard(session, host, lessonSession::click);
        inspector = new InspectorPanel(session, host);
        timeline = new TimelinePanel(session);
        playhead = new PlayheadControls(session);
        scene = new ViewControls(session);
        panes = new PathPanes(lab, host, lessonSession::clickPlace);
        trees = lessonSession.presenter().trees();
        treePanes = new TreePanes(trees, host);
        treePanes.addTo(treeBar);
        Widgets.named(view, "lesson.scene");
        playhead.addTo(gameBar);
        panes.addTo(labBar);
        frozenBar.essential(Widgets.quiet("lesson.frozen"), "");
        game.add(board, "grow, push, w 0, h 0");
        game.add(inspector.component(), "w 340:44%:480, growy, h 0");
        Stream.of(gameBar, labBar, treeBar, frozenBar).forEach(bar -> view.add(bar, "h 40!, w 0"));
        Stream.of(game, panes.component(), treePanes.component())
                .forEach(part -> view.add(part, "pushy, growy, h 0, w 0"));
        view.add(timeline, "h 104!, w 0");
        lessonSession.observe(this::refresh);
        refresh();
    }

    JComponent component() {
        return view;
    }

    private boolean isLab() {
        return shown instanceof PathStage;
    }

    private InteractiveCanvas board() {
        return isLab() ? panes.board() : board;
    }

    private boolean isFrozen() {
        Quiz quiz = lessonSession.openQuestion();
        return quiz != null && quiz.question().freezesScene();
    }

    private void refresh() {
        LessonSession.Page page = lessonSession.page();
        Stage before = shown;
        shown = page == null ? null : page.stage();
        gameBar.setVisible(shown instanceof PlayStage && !isFrozen());
        labBar.setVisible(isLab() && !isFrozen());
        treeBar.setVisible(shown instanceof TreeStage && !isFrozen());
        treePanes.component().setVisible(shown instanceof TreeStage);
        treePanes.showCode(shown instanceof TreeStage tree && tree.showsCode());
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
        if (shown instanceof PathStage staged) {
            panes.setDetails(staged.details());
        }
        noteAnswer();
        if (!Objects.equals(before, shown)) {
            board.reset();
            panes.board().reset();
        }
    }

    private void noteAnswer() {
        Verdict verdict = lessonSession.verdict();
        LessonSession.Page page = lessonSession.page();
        Quiz quiz = page == null ? null : page.quiz();
        List<AnswerLayer.Mark> tiles = new ArrayList<>();
        boolean onGraph = verdict != null
                && quiz != null
                && quiz.noun() == Problem.Noun.NODE
                && quiz.question().kind() == Question.Kind.NEXT;
        if (verdict != null && quiz != null) {
            for (String said : new LinkedHashSet<>(List.of(verdict.given(), verdict.answer()))) {
                quiz.tileOf(said)
                        .ifPresent(tile -> tiles.add(new AnswerLayer.Mark(
                                tile,
                                quiz.question().kind() == Question.Kind.EXIT
                                        ? Names.parse(said, Direction.class)
                                        : null,
                                verdict.right() || said.equals(verdict.answer()))));
            }
        }
        lab.cross(
                onGraph && verdict != null && quiz != null && !verdict.right()
                        ? quiz.placeNamed(verdict.given()).orElse(-1)
                        : -1);
        answer = tiles;
        answeredAt = moment();
        markAnswer();
    }

    private List<Object> moment() {
        return isLab()
                ? List.of(lab.position(), lab.scene().instance())
                : List.of(session.timeline().tick(), session.timeline().branch());
    }

    /** The marks belong to the moment that was asked about. */
    private void markAnswer() {
        List<AnswerLayer.Mark> marks = moment().equals(answeredAt) ? answer : List.of();
        board.mark(isLab() ? List.of() : marks);
        if (panes.board() instanceof BoardCanvas maze) {
            maze.mark(isLab() ? marks : List.of());
        }
    }

    /** What can be done with the scene just now. */
    List<? extends MenuEntry> entries() {
        if (shown == null || isFrozen()) {
            return List.of();
        }
        if (shown instanceof TreeStage) {
            return Stream.of(treePanes.actions(), List.of(MenuEntry.RULE), treePanes.switches())
                    .flatMap(List::stream)
                    .toList();
        }
        if (isLab()) {
            return Stream.of(panes.actions(), List.of(MenuEntry.RULE), panes.editActions())
                    .flatMap(List::stream)
                    .toList();
        }
        List<MenuEntry> entries = new ArrayList<>(playhead.entries());
        entries.addAll(List.of(
                MenuEntry.RULE,
                scene.overlayMenu(),
                new Menu(Words.of("lesson.ghost"), scene::selections),
                panel(inspector.component(), "inspector", "F3"),
                panel(timeline, "timeline", "F4")));
        return entries;
    }

    static UiAction panel(JComponent panel, String id, String key) {
        return UiAction.toggle("show-" + id, panel::isVisible, panel::setVisible)
                .keys(key);
    }

    List<MenuEntry> viewEntries() {

        return List.of(new Menu(
                Words.of("lesson.scene"),
                () -> shown instanceof TreeStage
                        ? treePanes.cursorMenu().entries().get()
                        : InteractiveCanvas.menu(boardActions)));
    }

    /** The arrows steer the player, or pick an exit while one is being asked for. */
    List<UiAction> arrows() {
        if (isFrozen()) {
            return Direction.ALL.stream()
                    .map(way -> new UiAction("steer-" + way, () -> lessonSession.pick(way)).keys(way.name()))
                    .toList();
        }
        return shown instanceof PlayStage ? playhead.steering() : List.of();
    }

    BufferedImage frame() {
        if (shown instanceof TreeStage) {
            return TreeSheets.picture(trees.frames(), Theme.palette());
        }
        return isLab()
                ? PathPictures.of(lab, Theme.palette())
                : PathPictures.of(session.frame().withStatus(""), Theme.palette());
    }

    String asStep() {
        if (shown instanceof TreeStage) {
            return StepWriter.of(trees.results(), trees.position());
        }
        return isLab()
                ? StepWriter.of(lab.scene(), lab.expansionsShown())
                : StepWriter.of(session.state(), session.game().viewOptions());
    }

    void frame(int frames) {
        markAnswer();
        if (isLab()) {
            lab.elapse(frames);
        } else if (shown instanceof TreeStage) {
            trees.elapse(frames);
        } else {
            session.playhead().elapse(frames);
        }
    }
}
