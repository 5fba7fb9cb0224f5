package ghostlab.lesson.progress;

import ghostlab.files.Json;
import ghostlab.files.SettingsFile;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.progress.LessonProgress.Try;
import ghostlab.lesson.quiz.Verdict;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How far a student has got with each lesson, and what they answered.
 *
 * @param lastLesson the bundled name or the path of the lesson last open, or empty
 * @param lessons by {@link Lesson#id}
 * @param unclaimed by title, what format 1 recorded and no lesson has yet been found for
 */
public record StudentProgress(
        int format, String lastLesson, Map<String, LessonProgress> lessons, Map<String, ByTitle> unclaimed) {
    private static final int FORMAT = 2;
    public static final StudentProgress EMPTY = new StudentProgress(FORMAT, "", Map.of(), Map.of());

    /** Format 1 knew a lesson by its title, and a question by its step's title, a colon and its words. */
    public record ByTitle(int step, List<Try> tries) {}

    record Format1(int format, String lastLesson, Map<String, ByTitle> lessons) {}

    public static SettingsFile<StudentProgress> in(Path folder) {
        return new SettingsFile<>(folder, "progress.json", StudentProgress::parse, EMPTY);
    }

    private static StudentProgress parse(String source, String text) {
        Object read = Json.<Object>read(
                source, text, FORMAT, written -> written == 1 ? Format1.class : StudentProgress.class);
        return read instanceof Format1 old
                ? new StudentProgress(FORMAT, old.lastLesson, Map.of(), old.lessons)
                : (StudentProgress) read;
    }

    public LessonProgress of(Lesson lesson) {
        return Objects.requireNonNull(
                changing(lesson, UnaryOperator.identity()).lessons.get(lesson.id()));
    }

    /** Answers that were given under this lesson's name, to questions that it does not have now. */
    List<Try> strays(Lesson lesson) {
        StudentProgress settled = changing(lesson, UnaryOperator.identity());
        ByTitle old = settled.unclaimed.getOrDefault(Format1Question.titleOf(lesson), new ByTitle(0, List.of()));
        return Stream.concat(
                        old.tries().stream().filter(attempt -> !Format1Question.hasMoved(lesson, attempt.question())),
                        of(lesson).questions().stream()
                                .skip(lesson.questionSteps().size())
                                .flatMap(answers -> answers.tries().stream()))
                .toList();
    }

    public StudentProgress opening(String nameOrPath) {
        return new StudentProgress(format, nameOrPath, lessons, unclaimed);
    }

    public StudentProgress reaching(Lesson lesson, int step) {
        return changing(lesson, progress -> progress.at(step));
    }

    public StudentProgress answering(Lesson lesson, int step, Verdict verdict, boolean redrawn) {
        int question = lesson.questionsBefore(step);
        String words =
                Objects.requireNonNull(lesson.steps().get(step).question()).text();
        Try attempt = new Try(words, verdict.given(), verdict.right(), redrawn);
        return changing(lesson, progress -> progress.with(question, attempt));
    }

    public StudentProgress forgetting(Lesson lesson) {
        return changing(lesson, progress -> new LessonProgress(lesson.title(), 0, List.of()));
    }

    /** Gathers what is the lesson's, under its id and matched to its questions, and then makes a change to it. */
    private StudentProgress changing(Lesson lesson, UnaryOperator<LessonProgress> change) {
        Map<String, LessonProgress> byId = new TreeMap<>(lessons);
        Map<String, ByTitle> byTitle = new TreeMap<>(unclaimed);
        String title = Format1Question.titleOf(lesson);
        int step = byTitle.getOrDefault(title, new ByTitle(0, List.of())).step();
        LessonProgress progress = Objects.requireNonNullElse(
                        byId.remove(storedIdOf(lesson)), new LessonProgress(lesson.title(), step, List.of()))
                .matchedTo(lesson);
        for (int at = 0; at < lesson.questionSteps().size(); at++) {
            progress = claim(byTitle, lesson, progress, at);
        }
        // An entry with no answers left still holds a step, until its own lesson has been opened.
        byTitle.entrySet()
                .removeIf(old -> old.getValue().tries().isEmpty()
                        && (old.getKey().equals(title)
                                || Format1Question.lessonsTitled(old.getKey()).anyMatch(byId::containsKey)));
        byId.put(lesson.id(), change.apply(progress));
        return new StudentProgress(format, lastLesson, byId, byTitle);
    }

    /** Moves format 1's answers to one question out of {@code byTitle}. */
    private static LessonProgress claim(Map<String, ByTitle> byTitle, Lesson lesson, LessonProgress progress, int at) {
        QuestionIdentity question = progress.questions().get(at).question();
        Format1Question known = Format1Question.of(lesson, question);
        ByTitle old = byTitle.get(known.title());
        if (old == null) {
            return progress;
        }
        LessonProgress claimed = progress;
        List<Try> others = new ArrayList<>();
        for (Try attempt : old.tries()) {
            if (attempt.question().equals(known.key())) {
                Try reworded = new Try(known.words(question), attempt.given(), attempt.right(), attempt.redrawn());
                claimed = claimed.with(at, reworded);
            } else {
                others.add(attempt);
            }
        }
        byTitle.put(known.title(), new ByTitle(old.step(), List.copyOf(others)));
        return claimed;
    }

    /** A lesson that is new here takes over from its own file before it had an id, or from a file that has moved. */
    private String storedIdOf(Lesson lesson) {
        if (lessons.containsKey(lesson.id()) || !lesson.origin().startsWith(Lesson.FILE)) {
            return lesson.id();
        }
        return lessons.containsKey(lesson.origin())
                ? lesson.origin()
                : lessons.entrySet().stream()
                        .filter(entry -> entry.getKey().startsWith(Lesson.FILE)
                                && entry.getValue().title().equals(lesson.title()))
                        .filter(entry -> !new File(entry.getKey().substring(Lesson.FILE.length())).exists())
                        .filter(entry ->
                                entry.getValue().matchedTo(lesson).questions().size()
                                        == lesson.questionSteps().size())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(lesson.id());
    }
}
