package ghostlab.lesson.session;

import ghostlab.kit.draw.Look;
import ghostlab.kit.export.Picture;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.export.Subject;
import ghostlab.kit.export.Worksheet;
import ghostlab.kit.lab.SceneKind;
import ghostlab.kit.lab.SceneKinds;
import ghostlab.kit.scene.Asking;
import ghostlab.kit.scene.LiveScene;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.SceneView;
import ghostlab.kit.state.Runner;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.quiz.Quiz;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a lesson's scenes in sessions, one of each kind, with what would give an open question away hidden. */
public final class StagePresenter {
    private static final Pattern TILE = Pattern.compile("\\(-?\\d+, ?-?\\d+\\)");

    /** A kind of scene with its session. */
    public record Open<L extends LiveScene>(SceneKind<L> kind, L session) {
        private void show(Stage stage, Asking asking) {
            kind.show(session, stage, asking);
        }

        void print(Stage stage, Asking asking, Worksheet sheet) {
            kind.print(session, stage, asking, sheet);
        }

        void paintThumbnail(Graphics2D g, Rectangle area, Look look) {
            kind.paintThumbnail(g, area, session, look);
        }

        public SceneView newView(Host host, SceneView.Answers answers) {
            return kind.newView(session, host, answers);
        }

        public List<Subject> subjects() {
            return kind.subjects(session);
        }

        public Picture onSlide(Stage stage, Asking asking, PictureStyle style) {
            return kind.onSlide(session, stage, asking, style);
        }

        public String asStep() {
            return kind.asStep(session);
        }
    }

    final SceneKinds kinds;
    private final Runner runner;
    private final Map<String, Open<?>> opened = new HashMap<>();

    public StagePresenter(SceneKinds kinds, Runner runner) {
        this.kinds = kinds;
        this.runner = runner;
    }

    public Open<?> of(String kind) {
        return opened.computeIfAbsent(kind, id -> open(kinds.named(id)));
    }

    private <L extends LiveScene> Open<L> open(SceneKind<L> kind) {
        return new Open<>(kind, kind.newSession(runner));
    }

    /** Shows a step's stage as its script left it. With a question, {@code answered} says whether to give it away. */
    public Asking show(Step step, Stage stage, @Nullable Quiz quiz, boolean answered) {
        String words = step.text() + (quiz == null ? "" : quiz.text());
        if (quiz != null && answered) {
            words += quiz.reveal().headline() + quiz.reveal().explanation();
        }
        boolean namesTiles = TILE.matcher(words).find();
        Asking asking = new Asking(quiz == null ? null : quiz.question(), answered, namesTiles);
        opened.values().forEach(each -> each.session().rest());
        of(stage.kind()).show(stage, asking);
        return asking;
    }
}
