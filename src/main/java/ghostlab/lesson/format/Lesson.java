package ghostlab.lesson.format;

import java.util.List;
import java.util.stream.Stream;

/**
 * A lesson as its file gives it.
 *
 * @param id what progress is kept under: the author's {@code lesson:} line, or else the origin
 * @param origin the bundled name or the file
 * @param steps the first is the introduction, and bears the lesson's title
 * @param notes for the teacher, in Markdown
 * @param remarks about pictures that cannot be shown
 */
public record Lesson(String id, String origin, List<Step> steps, String notes, List<String> remarks) {

    /** Begins the origin of a lesson that is not bundled. Its path follows. */
    public static final String FILE = "file:";

    /** The same for one that is. Its file's name follows. */
    public static final String BUNDLED = "bundled:";

    public String title() {
        return steps.get(0).title();
    }

    /** What was assumed in reading the lesson's mazes and pictures. */
    public List<String> assumptions() {
        return Stream.concat(remarks.stream(), steps.stream().flatMap(step -> step.script().assumptions().stream()))
                .distinct()
                .toList();
    }

    public int questionsBefore(int step) {
        return (int) steps.stream()
                .limit(step)
                .filter(earlier -> earlier.question() != null)
                .count();
    }

    public List<Step> questionSteps() {
        return steps.stream().filter(step -> step.question() != null).toList();
    }
}
