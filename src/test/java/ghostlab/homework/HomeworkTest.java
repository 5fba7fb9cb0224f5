package ghostlab.homework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Lessons;
import ghostlab.lesson.progress.AnswerSheet;
import ghostlab.lesson.progress.StudentProgress;
import ghostlab.lesson.quiz.Verdict;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class HomeworkTest {
    private static final List<Pupil> CLASS = IntStream.rangeClosed(1, 6)
            .mapToObj(number -> new Pupil("s" + number, number == 4 ? "Öğrenci Dört" : ""))
            .toList();

    @TempDir
    Path folder;

    private Homework set(Homework.Kind kind, Algorithm algorithm) {
        return Homework.set(kind, algorithm, 7L, CLASS, folder.resolve("set"), Progress.UNWATCHED);
    }

    private String key(String id) {
        return TextFiles.read(folder.resolve("set/keys/" + id + ".txt"));
    }

    static Stream<Arguments> everyKind() {
        return Stream.of(Homework.Kind.values())
                .flatMap(kind -> Algorithm.BASIC.stream().map(algorithm -> Arguments.of(kind, algorithm)));
    }

    @ParameterizedTest
    @MethodSource("everyKind")
    void problemsDifferAreEquallyLongAndLeaveThePath(Homework.Kind kind, Algorithm algorithm) {
        Homework homework = set(kind, algorithm);
        List<Outcome> outcomes = CLASS.stream()
                .map(student -> new Searcher()
                        .run(homework.problemOf(student, folder.resolve("set")).search(0)))
                .toList();
        assertThat(CLASS.stream().map(student -> key(student.id()))).doesNotHaveDuplicates();
        assertThat(outcomes.stream().map(Outcome::expanded).distinct()).hasSize(1);
        assertThat(outcomes).allMatch(outcome -> outcome.expanded() >= outcome.steps() + 2);
        assertThat(HomeworkMarker.mark(folder.resolve("set"), folder.resolve("set/keys"), Progress.UNWATCHED)
                        .rows())
                .hasSize(6)
                .allMatch(row -> row.get(1).equals(100) && row.get(4) == null);
    }

    @Test
    void aSheetStatesItsRulesAndHasSpareRows() {
        set(Homework.Kind.MAZE, Algorithm.ASTAR);
        String sheet = TextFiles.read(folder.resolve("set/sheets/s4.html"));
        assertThat(sheet)
                .contains("Name: Öğrenci Dört", "Of a tie", "h is dx + dy", "Stop when the goal is taken", "s4.txt");
        assertThat(sheet.split("<tr", -1).length)
                .isGreaterThan((int) key("s4").lines().count() + 4);
    }

    @Test
    void nobodyAndNoFileIsDropped() throws IOException {
        set(Homework.Kind.MAZE, Algorithm.ASTAR);
        Path in = Files.createDirectories(folder.resolve("in/Öğrenci Dört_991_assignsubmission_file_"))
                .getParent();
        Files.writeString(in.resolve("student_12_34_s1.txt"), key("s1"));
        Files.writeString(in.resolve("s2.txt"), key("s2").lines().limit(6).collect(Collectors.joining("\n")));
        Files.write(in.resolve("s3.pdf"), new byte[] {'%', 'P', 'D', 'F', 0, (byte) 0xff});
        Files.writeString(in.resolve("Öğrenci Dört_991_assignsubmission_file_/answer.txt"), key("s4"));
        Files.writeString(in.resolve("homework.txt"), key("s5"));

        List<List<Object>> rows = HomeworkMarker.mark(folder.resolve("set"), in, Progress.UNWATCHED)
                .rows();
        assertThat(rows)
                .extracting(row -> row.get(3))
                .containsExactly("pass", "unfinished", "review", "pass", "review", "review", "unmatched");
        assertThat((Integer) rows.get(1).get(1)).isBetween(1, 99);
    }

    @Test
    void anOrderMayLeaveOutTheGoal() throws IOException {
        set(Homework.Kind.MAZE, Algorithm.ASTAR);
        Path in = Files.createDirectory(folder.resolve("in"));
        Files.write(in.resolve("s1.txt"), key("s1").lines().limit(12).toList());
        assertThat(HomeworkMarker.mark(folder.resolve("set"), in, Progress.UNWATCHED)
                        .rows()
                        .get(0))
                .startsWith("s1", 100, "", "pass", null);
    }

    @ParameterizedTest
    @EnumSource(Homework.Kind.class)
    void aRouteToTheGoalIsNoDepthFirstSearch(Homework.Kind kind) throws IOException {
        Homework homework = set(kind, Algorithm.DFS);
        Path in = Files.createDirectory(folder.resolve("in"));
        for (Pupil student : CLASS) {
            Trace trace = new Searcher()
                    .trace(homework.problemOf(student, folder.resolve("set")).search(0));
            Files.write(
                    in.resolve(student.id() + ".txt"),
                    IntStream.of(trace.path()).mapToObj(trace.problem()::name).toList());
        }
        assertThat(HomeworkMarker.mark(folder.resolve("set"), in, Progress.UNWATCHED)
                        .rows())
                .noneMatch(row -> row.contains(100));
    }

    @Test
    void keysThatWereHandedOutAreNeverReplaced() {
        set(Homework.Kind.MAZE, Algorithm.ASTAR);
        assertThatThrownBy(() -> set(Homework.Kind.MAZE, Algorithm.BFS)).hasMessageContaining("choose a new folder");
    }

    @Test
    void aRosterIsReadAsASiteExportsIt() throws IOException {
        Path roster = Files.writeString(
                folder.resolve("roster.csv"),
                "\uFEFFFirst name;Surname;ID number\r\nStudent;One;101\r\nStudent;Two;102\r\n");
        assertThat(Roster.read(roster, note -> {}))
                .containsExactly(new Pupil("101", "Student One"), new Pupil("102", "Student Two"));
        Files.writeString(roster, "id\n101\n101\n");
        assertThatThrownBy(() -> Roster.read(roster, note -> {}))
                .hasMessageContaining("line 3")
                .hasMessageContaining("another student");
    }

    @Test
    void aLessonsPagesAreCollectedByTheNamesInThem() throws IOException {
        Lesson lesson = Lessons.read(
                Files.writeString(
                        folder.resolve("lesson.md"),
                        "# Costs\n## One\n```scene\nmaze: cup\npane: bfs\n```\n```question\nask: number\nanswer: 1.cost\ntext: Cost?\n```\n"));
        StudentProgress progress = StudentProgress.EMPTY.answering(lesson, 1, new Verdict("7", true, "7", ""), false);
        Path in = Files.createDirectory(folder.resolve("in"));
        Files.writeString(
                in.resolve("answers.html"),
                AnswerSheet.of(List.of(lesson), progress, "Öğrenci Dört", LocalDate.of(2027, 1, 4)));
        Files.writeString(
                in.resolve("s1.html"),
                AnswerSheet.of(List.of(lesson), StudentProgress.EMPTY, "", LocalDate.of(2027, 1, 4)));
        Files.writeString(in.resolve("s3.html"), "<p>Some other page</p>");
        List<List<Object>> rows = LessonCollector.collect(in, CLASS).rows();
        assertThat(rows.get(2)).startsWith("s3", null, CLASS.get(2).name(), "review");
        assertThat(rows.get(0)).startsWith("s1", 0).contains("collected");
        assertThat(rows.get(1)).contains("missing");
        assertThat(rows.get(3)).startsWith("s4", 100);
    }
}
