package ghostlab.lesson.format;

import java.util.List;

/**
 * A lesson as its file gives it.
 *
 * @param id what progress is kept under: the author's {@code lesson:} line, or else the origin
 * @param origin the bundled name or the file
 * @param steps the first is the introduction, and bears the lesson's title
 * @param notes for the teacher, in Markdown
 */
public record Lesson(String id, String origin, List<Step> steps, String notes) {
    public static final int FORMAT = 1;

    /** Begins the origin of a lesson that is not bundled. Its path follows. */
    public static final String FILE = "file:";

    public String title() {
        return steps.get(0).title();
    }

    /** What was assumed in reading the lesson's mazes. */
    public List<String> assumptions() {
        return steps.stream()
                .flatMap(step -> step.script().assumptions().stream())
                .distinct()
                .toList();
    }

    public List<Step> questionSteps() {
        return steps.stream().filter(step -> step.question() != null).toList();
    }
}
