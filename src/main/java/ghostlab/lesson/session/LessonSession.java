package ghostlab.lesson.session;

import ghostlab.files.BadInputException;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.shell.SceneView;
import ghostlab.kit.state.Observable;
import ghostlab.kit.state.Runner;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.progress.StudentProgress;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.lesson.quiz.Verdict;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The lesson being given: its step, its scene, its open question and the student's progress. */
public final class LessonSession extends Observable implements SceneView.Answers {
    private final StagePresenter presenter;
    private final Runner runner;
    private final Consumer<UnaryOperator<StudentProgress>> keeper;
    private StudentProgress progress;
    private Lesson lesson;

    /** The step last asked for, which the page on show may not have caught up with. */
    private int wanted;

    private @Nullable Page page;
    private @Nullable Verdict verdict;

    private boolean isFresh;

    /** By lesson and step, answers that were only shown. The next class to open the lesson should not find them so. */
    private final Set<List<Object>> revealed = new HashSet<>();

    /**
     * A step as it is on show.
     *
     * @param stage null if its scene could not be built
     * @param problem why not
     */
    public record Page(
            Lesson lesson,
            int index,
            @Nullable Stage stage,
            @Nullable Quiz quiz,
            String problem) {
        public Step step() {
            return lesson.steps().get(index);
        }
    }

    /** {@code keeper} is given each change to the progress, to save it. */
    public LessonSession(
            Lesson first,
            StudentProgress progress,
            StagePresenter presenter,
            Runner runner,
            Consumer<UnaryOperator<StudentProgress>> keeper) {
        lesson = first;
        this.progress = progress;
        this.presenter = presenter;
        this.runner = runner;
        this.keeper = keeper;
    }

    /** Opens a lesson at the step where it was left. */
    public void open(Lesson next, String nameOrPath) {
        int step = nameOrPath.equals(progress.lastLesson()) && page != null
                ? wanted
                : progress.of(next).step();
        lesson = next;
        note(old -> old.opening(nameOrPath));
        goTo(step);
    }

    /** Builds the step's scene from nothing, so that it is right whatever was done to the last one. Its answer stays. */
    public void goTo(int index) {
        visit(index, true);
    }

    /** Sets the step's scene and its question again. */
    public void askAgain() {
        revealed.remove(List.of(lesson.id(), wanted));
        visit(wanted, false);
    }

    private void visit(int index, boolean keepsAnswer) {
        Lesson open = lesson;
        int step = Math.max(0, Math.min(index, open.steps().size() - 1));
        wanted = step;
        note(old -> old.reaching(open, step));
        Optional<String> given = !keepsAnswer || open.steps().get(step).question() == null
                ? Optional.empty()
                : revealed.contains(List.of(open.id(), step))
                        ? Optional.of("")
                        : progress.of(open).lastGiven(open, step);
        runner.submit(() -> build(open, step), built -> {
            Quiz quiz = built.quiz();
            show(built, quiz == null ? null : given.flatMap(quiz::remark).orElse(null));
        });
    }

    private Page build(Lesson lesson, int index) {
        Step step = lesson.steps().get(index);
        try {
            Stage stage = presenter.kinds.read(step.script());
            return new Page(
                    lesson, index, stage, step.question() == null ? null : new Quiz(step.question(), stage), "");
        } catch (BadInputException refusal) {
            return new Page(lesson, index, null, null, refusal.getMessage());
        }
    }

    private void show(Page built, @Nullable Verdict earlier) {
        page = built;
        verdict = earlier;
        isFresh = false;
        if (built.stage() != null) {
            presenter.show(built.step(), built.stage(), built.quiz(), earlier != null);
        }
        if (built.quiz() == null || earlier != null) {
            startWatching();
        }
        changed();
    }

    private void startWatching() {
        if (page != null && page.stage() != null && page.stage().hasPlayToWatch()) {
            presenter.of(page.stage().kind()).session().watch();
        }
    }

    /** Marks an answer to the open question, if there is one. */
    public void answer(Function<Quiz, Verdict> marking) {
        Quiz quiz = openQuestion();
        Page shown = page;
        if (quiz == null || shown == null) {
            return;
        }
        Verdict marked = marking.apply(quiz);
        verdict = marked;
        isFresh = true;
        if (marked.given().isEmpty() && !quiz.isRedrawn()) {
            revealed.add(List.of(shown.lesson().id(), shown.index()));
        }
        note(old -> old.answering(shown.lesson(), shown.index(), marked, quiz.isRedrawn()));
        presenter.show(shown.step(), quiz.stage(), quiz, true);
        startWatching();
        changed();
    }

    /** Takes a click on a board as an answer, if that is how the open question is answered. */
    @Override
    public boolean click(Tile tile) {
        Quiz quiz = openQuestion();
        if (quiz == null || !quiz.question().freezesScene()) {
            return false;
        }
        switch (quiz.question().kind()) {
            case TARGET, NEXT -> answer(open -> open.mark(tile));
            case EXIT -> quiz.exit().exitAt(tile).ifPresent(this::pick);
            default -> {
                /* A number is typed. */
            }
        }
        return true;
    }

    /** The same for a tile or a node in the lab, where only the next one is answered by a click. */
    @Override
    public boolean clickPlace(int place) {
        Quiz quiz = openQuestion();
        if (quiz != null && quiz.question().kind() == Question.Kind.NEXT) {
            answer(open -> open.markNext(place));
        }
        return quiz != null && quiz.question().freezesScene();
    }

    public void pick(Direction exit) {
        Quiz quiz = openQuestion();
        if (quiz != null
                && quiz.question().kind() == Question.Kind.EXIT
                && quiz.decision().exit(exit).isOffered()) {
            answer(open -> open.mark(exit));
        }
    }

    public boolean hasAnother() {
        return page != null && page.quiz() != null && page.quiz().question().redraws();
    }

    public void another() {
        Page shown = Objects.requireNonNull(page);
        Quiz next = Objects.requireNonNull(shown.quiz()).another();
        show(new Page(shown.lesson(), shown.index(), next.stage(), next, ""), null);
    }

    /** Forgets this lesson's answers, and goes back to its beginning. */
    public void startOver() {
        Lesson open = lesson;
        note(old -> old.forgetting(open));
        revealed.removeIf(step -> step.contains(open.id()));
        goTo(0);
    }

    private void note(UnaryOperator<StudentProgress> change) {
        progress = change.apply(progress);
        keeper.accept(change);
    }

    public @Nullable Quiz openQuestion() {
        return page == null || verdict != null ? null : page.quiz();
    }

    public Lesson lesson() {
        return lesson;
    }

    public int index() {
        return wanted;
    }

    /** Null until the first scene is built. */
    public @Nullable Page page() {
        return page;
    }

    public @Nullable Verdict verdict() {
        return verdict;
    }

    /** Whether the verdict has just been given, and not brought back with its step. */
    public boolean isFresh() {
        return isFresh;
    }

    public boolean isAtEnd() {
        return wanted == lesson.steps().size() - 1;
    }

    public StudentProgress progress() {
        return progress;
    }

    public StagePresenter presenter() {
        return presenter;
    }
}
