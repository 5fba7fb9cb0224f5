package ghostlab.homework;

import ghostlab.files.Progress;
import ghostlab.files.Sheet;
import ghostlab.kit.words.Words;
import ghostlab.problem.ConfiguredSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks a class's homework. Nobody and no file is left out of the table, and a doubt leaves the score empty. */
public final class HomeworkMarker {
    private static final List<String> COLUMNS =
            List.of("student", "score", "name", "status", "first_mistake", "file", "other_files");

    private final Submissions submissions;
    private final Map<Pupil, List<ConfiguredSearch>> problems = new LinkedHashMap<>();
    private final Map<Pupil, List<HandedFile>> owned = new HashMap<>();
    private final Map<Path, Owners.Claim> claims = new HashMap<>();
    private final List<HandedFile> unmatched = new ArrayList<>();

    /** For each file that is not right for the student whom it names, the student whose problem it does solve. */
    private final Map<Path, Pupil> solves = new LinkedHashMap<>();

    private HomeworkMarker(Homework homework, Path folder, Path handedIn) {
        submissions = new Submissions(handedIn, homework.students());
        homework.students().forEach(student -> problems.put(student, homework.formsOf(student, folder)));
    }

    public static Sheet mark(Path folder, Path handedIn, Progress progress) {
        Homework homework = Homework.read(folder);
        HomeworkMarker marker = new HomeworkMarker(homework, folder, handedIn);
        List<Path> files = marker.submissions.files();
        ConfiguredSearch anyProblem = marker.formsOf(homework.students().get(0)).get(0);
        for (int at = 0; at < files.size(); at++) {
            progress.reached((double) at / files.size());
            marker.assign(HandedFile.read(
                    files.get(at), marker.submissions.nameOf(files.get(at)), homework.kind(), anyProblem));
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        homework.students().forEach(student -> rows.add(marker.row(student)));
        marker.unmatched.forEach(stray -> rows.add(marker.row(stray)));
        return new Sheet(COLUMNS, rows);
    }

    private List<ConfiguredSearch> formsOf(Pupil student) {
        return Objects.requireNonNull(problems.get(student));
    }

    private Owners.Claim claimOn(Path file) {
        return claims.computeIfAbsent(file, submissions::claimOn);
    }

    /** No two problems have the same answer, so a correct one settles a name that could be read in two ways. */
    private void assign(HandedFile file) {
        Owners.Claim claim = claimOn(file.path());
        Predicate<Pupil> isSolved = student -> file.correctFor(formsOf(student)).isPresent();
        Optional<Pupil> solved = claim.students().stream().filter(isSolved).findFirst();
        if (solved.isEmpty() && !file.readings().isEmpty()) {
            problems.keySet().stream()
                    .filter(isSolved)
                    .findFirst()
                    .ifPresent(student -> solves.put(file.path(), student));
        }
        (claim.isSure() ? Optional.of(claim.students().get(0)) : solved)
                .map(owner -> owned.computeIfAbsent(owner, none -> new ArrayList<>()))
                .orElse(unmatched)
                .add(file);
    }

    private List<@Nullable Object> row(Pupil student) {
        List<HandedFile> files = owned.getOrDefault(student, List.of());
        StudentMark mark = markOf(student, files);
        return Sheet.row(
                student.id(),
                mark.score(),
                student.name(),
                mark.status(),
                mark.remark().isEmpty() ? null : mark.remark(),
                submissions.namesOf(Stream.ofNullable(mark.file())),
                submissions.namesOf(files.stream().map(HandedFile::path).filter(file -> !file.equals(mark.file()))));
    }

    private StudentMark markOf(Pupil student, List<HandedFile> files) {
        if (files.isEmpty()) {
            return doubtAbout(student)
                    .or(() -> unmatched.stream().findAny().map(any -> Words.of("homework.perhaps-unmatched")))
                    .map(reason -> StudentMark.review(reason, null))
                    .orElse(StudentMark.MISSING);
        }
        StudentMark mark = StudentMark.of(files, formsOf(student), submissions);
        if (mark.isCorrect()) {
            return mark;
        }
        Optional<String> misplaced = files.stream()
                .map(HandedFile::path)
                .filter(solves::containsKey)
                .findFirst()
                .map(this::whoseAnswer)
                .or(() -> doubtAbout(student));
        return misplaced
                .map(reason -> mark.score() == null
                        ? StudentMark.review(reason, mark.file())
                        : mark.doubted(reason, submissions))
                .orElse(mark);
    }

    /** A file elsewhere that may be this student's. */
    private Optional<String> doubtAbout(Pupil student) {
        return solves.keySet().stream()
                .filter(file -> student.equals(solves.get(file)))
                .findFirst()
                .map(this::whoseAnswer)
                .or(() -> unmatched.stream()
                        .map(HandedFile::path)
                        .filter(file -> claimOn(file).students().contains(student))
                        .findFirst()
                        .map(file -> Words.of("homework.perhaps-theirs", submissions.nameOf(file))));
    }

    private String whoseAnswer(Path file) {
        Pupil solver = Objects.requireNonNull(solves.get(file));
        return Words.of("homework.solves", submissions.nameOf(file), solver.id());
    }

    private List<@Nullable Object> row(HandedFile stray) {
        String hint = solves.containsKey(stray.path()) ? " " + whoseAnswer(stray.path()) : "";
        String remark = Words.of("homework.unmatched") + hint;
        return Sheet.row(null, null, null, "unmatched", remark, submissions.nameOf(stray.path()), null);
    }
}
