package ghostlab.lesson.session;

import ghostlab.files.Markdown;
import ghostlab.files.Names;
import ghostlab.files.Progress;
import ghostlab.kit.draw.Images;
import ghostlab.kit.export.Worksheet;
import ghostlab.kit.lab.SceneKinds;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Runner;
import ghostlab.kit.words.Words;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Part;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.search.Problem;
import java.awt.Color;
import java.util.stream.Collectors;

/** A lesson on paper: a worksheet with room to answer, and its key. */
public final class Worksheets {
    private Worksheets() {}

    public static String of(Lesson lesson, SceneKinds kinds, boolean key, Progress progress) {
        Worksheet sheet = key
                ? new Worksheet(Words.of("worksheet.key", lesson.title())).markdown(lesson.notes())
                : new Worksheet(lesson.title()).name("");
        StagePresenter presenter = new StagePresenter(kinds, Runner.AT_ONCE);
        for (int at = 0; at < lesson.steps().size(); at++) {
            progress.reached((double) at / lesson.steps().size());
            Step step = lesson.steps().get(at);
            Question question = step.question();
            if (key && question == null) {
                continue;
            }
            Stage stage = kinds.read(step.script());
            Quiz quiz = question == null ? null : new Quiz(question, stage);
            sheet.markdown(at == 0 ? "" : "## " + (at + 1) + "\\. " + Markdown.literal(step.title()));
            step.parts().stream().filter(part -> !key).forEach(part -> add(part, sheet));
            presenter.of(stage.kind()).print(stage, presenter.show(step, stage, quiz, key), sheet);
            if (quiz != null) {
                sheet.markdown(box(quiz, key).lines().map(line -> "> " + line).collect(Collectors.joining("\n")));
            }
        }
        return sheet.html();
    }

    private static void add(Part part, Worksheet sheet) {
        if (part instanceof Part.Picture picture) {
            Images.read(picture.file(), Worksheet.BOARD_SIZE)
                    .map(image -> Images.scaled(image, Math.min(Worksheet.BOARD_SIZE, image.getWidth()), Color.WHITE))
                    .ifPresentOrElse(image -> sheet.picture(image, picture.words()), () -> sheet.text(picture.words()));
        } else {
            sheet.markdown(
                    part instanceof Part.Listing listing ? listing.code().indent(4) : ((Part.Prose) part).markdown());
        }
    }

    private static String box(Quiz quiz, boolean key) {
        Question question = quiz.question();
        String asked = quiz.text() + "\n\n";
        if (key) {
            return asked + "**" + quiz.reveal().headline() + "**\n\n"
                    + quiz.reveal().explanation();
        }
        if (question.options().isEmpty()) {
            String blank = quiz.stage().noun() == Problem.Noun.NODE ? "number" : Names.of(question.kind());
            return asked + Markdown.literal(Words.of("worksheet.blank." + blank));
        }
        return asked
                + question.options().stream()
                        .map(option -> "\u2610 " + option.text())
                        .collect(Collectors.joining("\n\n"));
    }
}
