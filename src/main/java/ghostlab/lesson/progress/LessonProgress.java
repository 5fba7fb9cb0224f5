package ghostlab.lesson.progress;

import ghostlab.lesson.format.Lesson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far a student has got with one lesson.
 *
 * @param questions first the lesson's, in order, and then any that were answered but have left it
 */
public record LessonProgress(String title, int step, List<Answers> questions) {
    /** More tries at one question than this are not kept. */
    private static final int MAX_TRIES = 50;

    /** One answer, with the words in which the question was put. */
    public record Try(String question, String given, boolean right, boolean redrawn) {}

    public record Answers(QuestionIdentity question, List<Try> tries) {}

    /** The same answers, matched to the lesson's questions as they now stand. The likest pairs are made first. */
    LessonProgress matchedTo(Lesson lesson) {
        List<QuestionIdentity> asked =
                lesson.questionSteps().stream().map(QuestionIdentity::of).toList();
        List<Answers> left = new ArrayList<>(questions);
        Map<Integer, List<Try>> found = new HashMap<>();
        for (int likeness = 4; likeness > 1; likeness--) {
            for (int at = 0; at < asked.size(); at++) {
                for (int old = 0; old < left.size() && !found.containsKey(at); old++) {
                    if (asked.get(at).likenessTo(left.get(old).question()) == likeness) {
                        found.put(at, left.remove(old).tries());
                    }
                }
            }
        }
        Stream<Answers> matched = IntStream.range(0, asked.size())
                .mapToObj(at -> new Answers(asked.get(at), found.getOrDefault(at, List.of())));
        Stream<Answers> strays = left.stream().filter(old -> !old.tries().isEmpty());
        return new LessonProgress(
                lesson.title(), step, Stream.concat(matched, strays).toList());
    }

    LessonProgress at(int newStep) {
        return new LessonProgress(title, newStep, questions);
    }

    LessonProgress with(int question, Try attempt) {
        List<Answers> all = new ArrayList<>(questions);
        Answers old = all.get(question);
        Stream<Try> tries = Stream.concat(old.tries().stream(), Stream.of(attempt));
        all.set(question, new Answers(old.question(), tries.limit(MAX_TRIES).toList()));
        return new LessonProgress(title, step, List.copyOf(all));
    }

    /** The answers to each of the lesson's questions. */
    List<Answers> within(Lesson lesson) {
        return questions.subList(0, lesson.questionSteps().size());
    }

    /** What was last given for a step's question, as it is worded now and in its own situation. */
    public Optional<String> lastGiven(Lesson lesson, int step) {
        Answers answers = questions.get(lesson.questionsBefore(step));
        return answers.tries().stream()
                .filter(attempt -> !attempt.redrawn()
                        && !attempt.given().isEmpty()
                        && attempt.question().equals(answers.question().text()))
                .map(Try::given)
                .reduce((earlier, later) -> later);
    }

    public int solvedAtOnce(Lesson lesson) {
        return count(lesson, tries -> !tries.isEmpty() && tries.get(0).right());
    }

    /** The questions that have been answered or shown. */
    public int tried(Lesson lesson) {
        return count(lesson, tries -> !tries.isEmpty());
    }

    /** The questions that have been answered rightly, at the first try or a later one. */
    public int solved(Lesson lesson) {
        return count(lesson, tries -> tries.stream().anyMatch(Try::right));
    }

    private int count(Lesson lesson, Predicate<List<Try>> test) {
        return (int) within(lesson).stream().map(Answers::tries).filter(test).count();
    }
}
