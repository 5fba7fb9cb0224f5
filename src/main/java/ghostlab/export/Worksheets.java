package ghostlab.export;

import ghostlab.explain.Words;
import ghostlab.files.Markdown;
import ghostlab.files.Progress;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Question;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.lesson.stage.PlayStage;
import ghostlab.lesson.stage.Stage;
import ghostlab.lesson.stage.TreeStage;
import ghostlab.render.board.GameSheet;
import ghostlab.search.Problem;
import ghostlab.session.Lab;
import ghostlab.session.PlaySession;
import ghostlab.session.Runner;
import ghostlab.session.StagePresenter;
import ghostlab.view.Overlay;
import java.awt.image.BufferedImage;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A lesson on paper: a worksheet with room to answer, and its key. */
public final class Worksheets {
    private static final int BOARD_SIZE = 760;

    private Worksheets() {}

    public static String of(Lesson lesson, boolean key, Progress progress) {
        String title = key ? Words.of("worksheet.key", lesson.title()) : lesson.title();
        StringBuilder page = new StringBuilder(Markdown.toHtml("# " + Markdown.literal(title) + "\n\n"
                + (key ? lesson.notes() : Markdown.literal(Words.of("worksheet.name")))));
        StagePresenter presenter = StagePresenter.create(Runner.AT_ONCE);
        for (int at = 0; at < lesson.steps().size(); at++) {
            progress.reached((double) at / lesson.steps().size());
            Step step = lesson.steps().get(at);
            Question question = step.question();
            if (key && question == null) {
                continue;
            }
            Stage stage = Stage.of(step.script());
            Quiz quiz = question == null ? null : new Quiz(question, stage);
            page.append(
                    Markdown.toHtml((at == 0 ? "" : "## " + (at + 1) + "\\. " + Markdown.literal(step.title()) + "\n\n")
                            + (key ? "" : step.text())));
            page.append(Printouts.picture(picture(presenter, step, stage, quiz, key)));
            if (quiz != null) {
                page.append(Markdown.toHtml(
                        box(quiz, key).lines().map(line -> "> " + line).collect(Collectors.joining("\n"))));
            }
        }
        return Markdown.page(title, page.toString());
    }

    /** Paper cannot be clicked, so a board that is asked about has its coordinates written on it. */
    private static BufferedImage picture(
            StagePresenter presenter, Step step, Stage stage, @Nullable Quiz quiz, boolean answered) {
        presenter.show(step, stage, quiz, answered);
        if (stage instanceof PlayStage play) {
            PlaySession session = presenter.session();
            session.game().setLocked(false);
            session.game()
                    .show(
                            quiz == null
                                    ? session.game().viewOptions()
                                    : session.game().viewOptions().with(Overlay.COORDINATES, true));
            if (play.hasPlayToWatch() && (quiz == null || answered)) {
                session.playhead().seek(play.moment().tick());
            }
            return Stills.of(session.frame().withStatus(""), new GameSheet(), BOARD_SIZE, Printouts.PAPER);
        }
        if (stage instanceof TreeStage) {
            return TreeSheets.picture(presenter.trees().frames(), Printouts.PAPER.palette());
        }
        Lab lab = presenter.lab();

        return Stills.of(
                IntStream.range(0, lab.results().traces().size())
                        .mapToObj(lab::frame)
                        .toList(),
                BOARD_SIZE,
                Printouts.PAPER);
    }

    private static String box(Quiz quiz, boolean key) {
        Question question = quiz.question();
        String asked = quiz.text() + "\n\n";
        if (key) {
            return asked + "**" + quiz.reveal().headline() + "**\n\n"
                    + quiz.reveal().explanation();
        }
        return asked
                + (question.options().isEmpty()
                        ? Markdown.literal(
                                quiz.noun() == Problem.Noun.NODE
                                        ? Words.of("worksheet.blank.number")
                                        : Words.about("worksheet.blank", question.kind()))
                        : question.options().stream()
                                .map(option -> "\u2610 " + option.text())
                                .collect(Collectors.joining("\n\n")));
    }
}
