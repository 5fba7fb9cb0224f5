package ghostlab.lesson.progress;

import ghostlab.files.Bundled;
import ghostlab.files.FileKind;
import ghostlab.lesson.format.Lesson;
import java.util.List;
import java.util.stream.Stream;

/**
 * A bundled question as format 1 of the progress file knew it: by its lesson's title and its own words, which have changed since.
 *
 * @param wasIn the origin of the lesson that had it
 * @param isIn the origin of the lesson that has it now, under {@code id}
 * @param key its step's title, a colon and its words
 */
record Format1Question(String wasIn, String isIn, String id, String title, String key) {
    private static final List<Format1Question> ALL = Bundled.read("format-1-questions.tsv")
            .lines()
            .map(line -> line.split("\t"))
            .map(cells -> new Format1Question(origin(cells[0]), origin(cells[1]), cells[2], cells[3], cells[4]))
            .toList();

    private static String origin(String name) {
        return Lesson.BUNDLED + name + FileKind.LESSON.extension;
    }

    /** The title that format 1 kept a lesson under. */
    static String titleOf(Lesson lesson) {
        return ALL.stream()
                .filter(old -> old.wasIn.equals(lesson.origin()))
                .map(Format1Question::title)
                .findFirst()
                .orElse(lesson.title());
    }

    /** The origin of the bundled lesson that had a title. */
    static Stream<String> lessonsTitled(String title) {
        return ALL.stream()
                .filter(old -> old.title.equals(title))
                .map(Format1Question::wasIn)
                .distinct();
    }

    /** How format 1 knew a question of a lesson. One that is not bundled is taken to have the words that it had. */
    static Format1Question of(Lesson lesson, QuestionIdentity question) {
        return ALL.stream()
                .filter(old -> old.isIn.equals(lesson.origin()) && old.id.equals(question.id()))
                .findFirst()
                .orElse(new Format1Question(
                        lesson.origin(),
                        lesson.origin(),
                        question.id(),
                        lesson.title(),
                        question.step() + ": " + question.text()));
    }

    /** Whether another bundled lesson now has the question of an answer. */
    static boolean hasMoved(Lesson from, String key) {
        return ALL.stream()
                .anyMatch(old -> old.wasIn.equals(from.origin()) && old.key.equals(key) && !old.isIn.equals(old.wasIn));
    }

    /** What to say was asked: the present words, or if they differ the old ones under their step's title. */
    String words(QuestionIdentity now) {
        return key.equals(now.step() + ": " + now.text()) ? now.text() : key;
    }
}
