package ghostlab.lesson;

import ghostlab.explain.Words;
import ghostlab.files.Bundled;
import ghostlab.files.FileKind;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Opens lessons, from files or from the jar, and checks them against the engine. */
public final class Lessons {
    private static final List<String> BUNDLED =
            Bundled.read("bundled-lessons.txt").lines().toList();

    private Lessons() {}

    public static List<String> bundledNames() {
        return BUNDLED;
    }

    public static Lesson bundled(String name) {
        String file = name + FileKind.LESSON.extension;
        return LessonReader.read(file, Bundled.read("lessons/" + file), null);
    }

    /** What a name stands for. A bundled lesson's has no extension to go by. */
    public static FileKind kindOf(String pathOrName) {
        return bundledNames().contains(pathOrName) ? FileKind.LESSON : FileKind.of(pathOrName);
    }

    /** A bundled lesson by name, or else the one in a file. */
    public static Lesson open(String pathOrName) {
        return bundledNames().contains(pathOrName) ? bundled(pathOrName) : read(TextFiles.path(pathOrName));
    }

    public static Lesson read(Path file) {
        return LessonReader.read(file.toString(), TextFiles.read(file), file);
    }

    /** Runs every step. Returns each statement that is not so, with its line; a step that cannot run is refused. */
    public static List<String> check(Lesson lesson, Progress progress) {
        List<String> problems = new ArrayList<>();
        List<Stage> stages = new ArrayList<>();
        Script staged = null;
        for (int at = 0; at < lesson.steps().size(); at++) {
            progress.reached((double) at / lesson.steps().size());
            Step step = lesson.steps().get(at);
            if (!step.script().equals(staged)) {
                staged = step.script();
                stages.add(staged.stage());
            }
            step.claims().forEach(claim -> claim.problem(stages).ifPresent(problems::add));
            Question question = step.question();
            if (question != null) {
                Quiz quiz = new Quiz(question, stages.get(stages.size() - 1));
                if (quiz.isLeftToDice()) {
                    problems.add(question.where() + ": " + Words.of("lesson.dice-problem"));
                }
                (question.redraws() ? quiz.another() : quiz).reveal();
            }
        }
        return problems;
    }
}
