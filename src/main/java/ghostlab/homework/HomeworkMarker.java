package ghostlab.homework;

import ghostlab.experiment.Marking;
import ghostlab.explain.Words;
import ghostlab.files.Names;
import ghostlab.files.Progress;
import ghostlab.marking.Order;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import ghostlab.view.LabScene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marks a class's homework. Nobody and no file is left out of the table. */
public final class HomeworkMarker {
    private static final List<String> COLUMNS =
            List.of("student", "score", "name", "status", "first_mistake", "file", "other_files");

    private HomeworkMarker() {}

    public static Sheet mark(Path folder, Path handedIn, Progress progress) {
        Homework homework = Homework.read(folder);
        Submissions submissions = new Submissions(handedIn, homework.students(), file -> "");
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Pupil student : homework.students()) {
            progress.reached((double) rows.size() / homework.students().size());
            rows.add(
                    submissions.of(student).isEmpty()
                            ? Sheet.row(student.id(), 0, student.name(), "missing", null, null, null)
                            : mark(student, homework.problemOf(student, folder), submissions));
        }
        submissions
                .unmatched()
                .forEach(file -> rows.add(Sheet.row(
                        null,
                        null,
                        null,
                        "unmatched",
                        Words.of("homework.unmatched"),
                        submissions.nameOf(file),
                        null)));
        return new Sheet(COLUMNS, rows);
    }

    /** Another correct order gets full marks, with a remark for the teacher who holds the class to the sheet's own. */
    private static String remarkOnOrder(Trace key, Order order) {
        int[] given = IntStream.range(0, Math.min(order.count(), key.expansions() + 1))
                .map(order.placeAt())
                .toArray();
        int[] wanted = IntStream.rangeClosed(0, key.expansions())
                .map(key::stateTakenBy)
                .map(key.problem()::place)
                .toArray();
        int step = Arrays.mismatch(given, wanted);
        return step < 0 ? "" : Words.of("homework.other-order", step + 1);
    }

    /** Of several files, the last that can be read counts. Each step before the first wrong one earns its share. */
    private static List<@Nullable Object> mark(Pupil student, LabScene problem, Submissions submissions) {
        List<Marking> markings = Marking.ofAll(submissions.of(student), problem.formsToMark(), Progress.UNWATCHED);
        Marking marking = markings.stream()
                .reduce((earlier, later) ->
                        later.result() == Marking.Result.UNREADABLE && earlier.result() != later.result()
                                ? earlier
                                : later)
                .orElseThrow();
        Trace key = new Searcher().trace(problem.search(0));
        int steps = key.outcome().expanded() + 1;
        int score = marking.result() == Marking.Result.PASS
                ? 100
                : 100 * Math.max(0, Math.min(steps - 1, marking.wrongStep() - 1)) / steps;
        String mistake = marking.result() == Marking.Result.PASS
                ? remarkOnOrder(key, Order.read(marking.file(), problem.search(0)))
                : marking.wrongStep() == 0
                        ? marking.reason()
                        : Words.of("exercise.step", marking.wrongStep(), marking.reason() + " " + marking.mistake())
                                .strip();
        String others = markings.stream()
                .map(Marking::file)
                .filter(file -> !file.equals(marking.file()))
                .map(submissions::nameOf)
                .collect(Collectors.joining("; "));
        return Sheet.row(
                student.id(),
                score,
                student.name(),
                Names.of(marking.result()),
                mistake.isEmpty() ? null : mistake,
                submissions.nameOf(marking.file()),
                others.isEmpty() ? null : others);
    }
}
