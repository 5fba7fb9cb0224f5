package ghostlab.lesson.quiz;

import ghostlab.files.BadInputException;
import ghostlab.files.Progress;
import ghostlab.kit.lab.SceneKinds;
import ghostlab.kit.scene.FigureName;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Script;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.words.Words;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Step;
import java.util.ArrayList;
import java.util.List;

/** Checks a lesson against the engine. */
public final class LessonChecker {
    /** Begins the name of a figure of the scene before this one. It may be repeated. */
    private static final String EARLIER = "before.";

    private LessonChecker() {}

    /** Runs every step. Returns each statement that is not so, with its line; a step that cannot run is refused. */
    public static List<String> check(Lesson lesson, SceneKinds kinds, Progress progress) {
        List<String> problems = new ArrayList<>();
        List<Stage> stages = new ArrayList<>();
        Script staged = null;
        for (int at = 0; at < lesson.steps().size(); at++) {
            progress.reached((double) at / lesson.steps().size());
            Step step = lesson.steps().get(at);
            if (!step.script().equals(staged)) {
                staged = step.script();
                stages.add(kinds.read(staged));
            }
            step.claims()
                    .forEach(
                            claim -> claim.problem(name -> figure(name, stages)).ifPresent(problems::add));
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

    private static String figure(String name, List<Stage> stages) {
        if (!name.startsWith(EARLIER)) {
            return stages.get(stages.size() - 1).figure(FigureName.parse(name));
        }
        if (stages.size() == 1) {
            throw new BadInputException("there is no scene so far back");
        }
        return figure(name.substring(EARLIER.length()), stages.subList(0, stages.size() - 1));
    }
}
