package ghostlab.lesson.window;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.kit.board.AnswerLayer;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.SceneView;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.lesson.quiz.Verdict;
import ghostlab.lesson.session.LessonSession;
import ghostlab.lesson.session.StagePresenter;
import ghostlab.maze.Direction;
import ghostlab.search.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The live half of a lesson: its scene, under the controls that the step allows. */
final class StageView {
    private record Shown(StagePresenter.Open<?> scene, SceneView view, Toolbar bar) {}

    private final LessonSession lessonSession;
    private final Host host;
    private final JPanel panel =
            Widgets.named(Widgets.desk("insets 0, gap 6, wrap", "[grow,fill]", ""), "lesson.scene");
    private final Toolbar frozenBar = new Toolbar();
    private final Map<String, Shown> built = new HashMap<>();
    private @Nullable Stage stage;
    private @Nullable Shown shown;
    private List<AnswerLayer.Mark> answer = List.of();
    private int wrongPlace = -1;
    private Object answeredAt = "";

    StageView(LessonSession lessonSession, Host host) {
        this.lessonSession = lessonSession;
        this.host = host;
        frozenBar.essential(Widgets.quiet("lesson.frozen"), "");
        panel.add(frozenBar, "h 40!, w 0");
        lessonSession.observeNow(this::refresh);
    }

    JComponent component() {
        return panel;
    }

    private Shown build(String kind) {
        StagePresenter.Open<?> scene = lessonSession.presenter().of(kind);
        Shown made = new Shown(scene, scene.newView(host, lessonSession), new Toolbar());
        made.view().addTo(made.bar());
        panel.add(made.bar(), "h 40!, w 0");
        panel.add(made.view().component(), "pushy, growy, h 0, w 0");
        return made;
    }

    private boolean isFrozen() {
        Quiz quiz = lessonSession.openQuestion();
        return quiz != null && quiz.question().freezesScene();
    }

    private void refresh() {
        LessonSession.Page page = lessonSession.page();
        Stage before = stage;
        stage = page == null ? null : page.stage();
        shown = stage == null ? null : built.computeIfAbsent(stage.kind(), this::build);
        for (Shown each : built.values()) {
            each.bar().setVisible(each.equals(shown) && !isFrozen());
            each.view().component().setVisible(each.equals(shown));
        }
        frozenBar.setVisible(isFrozen());
        if (page != null && stage != null && shown != null) {
            shown.view().arrange(stage, !stage.equals(before));
            noteAnswer(page.quiz(), lessonSession.verdict());
            answeredAt = shown.view().moment();
            frame(0);
        }
    }

    private void noteAnswer(@Nullable Quiz quiz, @Nullable Verdict verdict) {
        answer = new ArrayList<>();
        wrongPlace = -1;
        if (quiz == null || verdict == null) {
            return;
        }
        Question.Kind kind = quiz.question().kind();
        for (String said : new LinkedHashSet<>(List.of(verdict.given(), verdict.answer()))) {
            quiz.tileOf(said)
                    .ifPresent(tile -> answer.add(new AnswerLayer.Mark(
                            tile,
                            kind == Question.Kind.EXIT ? Names.parse(said, Direction.class) : null,
                            verdict.right() || said.equals(verdict.answer()))));
        }
        if (quiz.stage().noun() == Problem.Noun.NODE && kind == Question.Kind.NEXT && !verdict.right()) {
            wrongPlace = quiz.placeNamed(verdict.given()).orElse(-1);
        }
    }

    /** What can be done with the scene just now. */
    List<? extends MenuEntry> entries() {
        return shown == null || isFrozen() ? List.of() : shown.view().entries();
    }

    Menu viewMenu() {
        return new Menu(
                Words.of("lesson.scene"),
                () -> shown == null ? List.of() : shown.view().viewEntries());
    }

    /** The arrows steer the player, or pick an exit while one is being asked for. */
    List<UiAction> arrows() {
        if (isFrozen()) {
            return Direction.ALL.stream()
                    .map(way -> new UiAction("steer-" + way, () -> lessonSession.pick(way)).keys(way.name()))
                    .toList();
        }
        return shown == null ? List.of() : shown.view().keyActions();
    }

    /** A step whose scene could not be built has none. */
    StagePresenter.Open<?> scene() {
        if (shown == null) {
            throw new BadInputException(Words.of("lesson.no-scene"));
        }
        return shown.scene();
    }

    /** The marks of an answer belong to the moment that was asked about. */
    void frame(int frames) {
        if (shown != null) {
            boolean isThen = shown.view().moment().equals(answeredAt);
            shown.view().mark(isThen ? answer : List.of(), isThen ? wrongPlace : -1);
            shown.scene().session().elapse(frames);
        }
    }
}
