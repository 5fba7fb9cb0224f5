package ghostlab.homework;

import ghostlab.files.Names;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Marking;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Instance;
import ghostlab.search.loop.Searcher;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a student gets.
 *
 * @param score null where a person must look
 * @param file the one that was marked, if any
 */
record StudentMark(
        @Nullable Integer score,
        String status,
        String remark,
        @Nullable Path file) {
    static final StudentMark MISSING = new StudentMark(0, "missing", "", null);

    /** Files that were unzipped together are dated within this of each other, in no useful order. */
    private static final long SAME_MOMENT_MILLIS = 2000;

    static StudentMark review(String reason, @Nullable Path file) {
        return new StudentMark(null, "review", reason, file);
    }

    /** The mark for the files that are surely one student's. There is at least one. */
    static StudentMark of(List<HandedFile> files, List<ConfiguredSearch> forms, Submissions submissions) {
        List<StudentMark> marks = files.stream()
                .flatMap(file -> of(file, forms, submissions).stream())
                .toList();
        List<StudentMark> scored =
                marks.stream().filter(mark -> mark.score() != null).toList();
        Optional<StudentMark> best =
                scored.stream().max(Comparator.comparingInt(StudentMark::points).thenComparingLong(StudentMark::saved));
        Optional<StudentMark> doubt =
                marks.stream().filter(mark -> mark.score() == null).findFirst();
        if (best.isEmpty()) {
            return doubt.orElse(
                    review(Words.of("homework.no-answer"), files.get(0).path()));
        }
        StudentMark top = best.get();
        if (scored.stream().anyMatch(top::mayBeReplacedBy)) {
            List<String> each =
                    scored.stream().map(mark -> mark.wouldScore(submissions)).toList();
            return review(Words.of("homework.several", Words.list(each)), top.file());
        }
        return top.isCorrect() || doubt.isEmpty()
                ? top
                : top.doubted(doubt.get().remark(), submissions);
    }

    /** Empty for a file that is no answer at all. Each step before the first wrong one earns its share. */
    private static Optional<StudentMark> of(HandedFile file, List<ConfiguredSearch> forms, Submissions submissions) {

        Optional<Order> correct = file.correctFor(forms);
        if (correct.isPresent()) {
            // Another correct order gets a remark, for the teacher who holds the class to the sheet's own.
            int step = HandedFile.departure(correct.get(), forms.get(0));
            return Optional.of(new StudentMark(
                    100, "pass", step < 0 ? "" : Words.of("homework.other-order", step + 1), file.path()));
        }
        if (!file.isUnambiguous()) {
            return Optional.of(review(file.doubt(), file.path()))
                    .filter(mark -> !mark.remark().isEmpty());
        }
        String name = submissions.nameOf(file.path());
        Instance problem = forms.get(0).instance();
        Order order = file.readings().get(0).in(problem);
        Marking marking = Marking.of(file.path(), order, forms);
        if (marking.result() == Marking.Result.PASS) {
            int step = HandedFile.departure(Marking.completed(order, forms), forms.get(0));
            return Optional.of(review(Words.of("homework.other-neighbours", name, step + 1), file.path()));
        }
        if (MarkedOrder.best(Marking.completed(order, forms), forms).marker().isOver()) {
            return Optional.of(review(Words.of("homework.goes-on", name), file.path()));
        }
        String mistake = Words.of("exercise.step", marking.wrongStep(), marking.reason() + " " + marking.mistake())
                .strip();
        boolean fitsProblem = marking.wrongStep() > 1
                && IntStream.of(order.places()).allMatch(place -> place >= 0 && problem.canStandOn(place))
                && !Marking.fitsOtherCoordinates(order, forms);
        if (!fitsProblem) {
            return Optional.of(review(Words.of("homework.other-problem", name, mistake), file.path()));
        }
        int steps = new Searcher().run(forms.get(0)).expanded() + 1;
        int score = 100 * Math.min(steps - 1, marking.wrongStep() - 1) / steps;
        return Optional.of(new StudentMark(score, Names.of(marking.result()), mistake, file.path()));
    }

    /** A score that is held back, and is still told to the teacher. */
    StudentMark doubted(String reason, Submissions submissions) {
        return review(reason + " " + wouldScore(submissions) + ".", file);
    }

    private String wouldScore(Submissions submissions) {
        return Words.of("homework.would-score", submissions.nameOf(marked()), points());
    }

    /** Whether a file that scores less may have been saved later. */
    private boolean mayBeReplacedBy(StudentMark other) {
        return other.points() < points() && other.saved() + SAME_MOMENT_MILLIS >= saved();
    }

    boolean isCorrect() {
        return points() == 100;
    }

    private int points() {
        return Objects.requireNonNullElse(score, 0);
    }

    private Path marked() {
        return Objects.requireNonNull(file);
    }

    private long saved() {
        return marked().toFile().lastModified();
    }
}
