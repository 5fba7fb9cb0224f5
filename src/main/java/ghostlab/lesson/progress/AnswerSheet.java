package ghostlab.lesson.progress;

import ghostlab.files.Markdown;
import ghostlab.kit.export.MarkedFormula;
import ghostlab.kit.words.Words;
import ghostlab.lesson.format.Lesson;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;

/** A student's answers as a page to hand in. */
public final class AnswerSheet {
    private AnswerSheet() {}

    public static String titleOf(List<Lesson> lessons) {
        return lessons.size() == 1 ? lessons.get(0).title() : Words.of("answers.all");
    }

    public static String of(List<Lesson> lessons, StudentProgress student, String name, LocalDate day) {
        String sections = lessons.stream()
                .map(lesson -> section(lesson, student, name, day))
                .collect(Collectors.joining());
        return Markdown.page(titleOf(lessons), MarkedFormula.onPaper(Markdown.toHtml(sections)));
    }

    private static String section(Lesson lesson, StudentProgress student, String name, LocalDate day) {
        LessonProgress progress = student.of(lesson);
        List<LessonProgress.Answers> questions = progress.within(lesson);

        int atOnce = progress.solvedAtOnce(lesson);
        String summary =
                Words.of("answers.summary", name, day.toString(), atOnce, progress.solved(lesson), questions.size());
        StringBuilder page = new StringBuilder("# " + Markdown.literal(lesson.title()) + "\n\n");
        page.append(Markdown.literal(summary) + "\n\n");
        for (LessonProgress.Answers answers : questions) {
            QuestionIdentity question = answers.question();
            page.append("## " + Markdown.literal(question.step()) + "\n\n" + question.text() + "\n\n");
            List<LessonProgress.Try> tries = answers.tries();
            page.append(tries.isEmpty() ? "*" + Words.of("answers.none") + "*\n\n" : list(tries, question.text()));
        }
        List<LessonProgress.Try> strays = student.strays(lesson);
        if (!strays.isEmpty()) {
            page.append("## " + Words.of("answers.other") + "\n\n" + list(strays, ""));
        }
        return page.toString();
    }

    /** A try shows its own wording if that is not the one above it. */
    private static String list(List<LessonProgress.Try> tries, String wording) {
        StringBuilder list = new StringBuilder();
        for (LessonProgress.Try attempt : tries) {
            String key =
                    attempt.given().isEmpty() ? "answers.shown" : attempt.right() ? "answers.right" : "answers.wrong";
            String redrawn = attempt.redrawn() ? " " + Words.of("answers.redrawn") : "";
            String asked =
                    attempt.question().equals(wording) ? "" : " " + Words.of("answers.asked-as", attempt.question());
            list.append("1. " + Words.of(key, attempt.given()) + redrawn + asked + "\n");
        }
        return list + "\n";
    }
}
