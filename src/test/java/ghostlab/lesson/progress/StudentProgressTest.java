package ghostlab.lesson.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.TextFiles;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Lessons;
import ghostlab.lesson.quiz.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudentProgressTest {
    private static final Verdict RIGHT = new Verdict("7", true, "7", "");

    @TempDir
    Path folder;

    private static String step(String title, String maze, String question) {
        return "## " + title + "\n```scene\nmaze: " + maze
                + "\npane: bfs\n```\n```question\nask: number\nanswer: 1.cost\n" + question + "\n```\n";
    }

    private Lesson lesson(String file, String... steps) {
        TextFiles.save(folder.resolve(file), "# Homework\n" + String.join("", steps));
        return Lessons.read(folder.resolve(file));
    }

    private static String sheet(Lesson lesson, StudentProgress progress) {
        return AnswerSheet.of(List.of(lesson), progress, "A student", LocalDate.of(2027, 1, 4));
    }

    @Test
    void twoLessonsWithOneTitleKeepTheirOwnAnswers() {
        Lesson first = lesson("a.md", step("One", "cup", "text: Cost?"));
        Lesson second = lesson("b.md", step("One", "cup", "text: Cost?"));
        StudentProgress progress = StudentProgress.EMPTY.answering(first, 1, RIGHT, false);
        assertThat(progress.of(second).solved(second)).isZero();
        assertThat(progress.forgetting(second).of(first).solved(first)).isOne();
    }

    @Test
    void anAnswerFollowsItsQuestionThroughRewordingAndMoving() {
        StudentProgress progress = StudentProgress.EMPTY.answering(
                lesson("a.md", step("One", "cup", "text: Cost?"), step("Two", "mud", "text: Cost?")), 1, RIGHT, false);
        Lesson reworded = lesson("a.md", step("Two", "mud", "text: Cost?"), step("One", "cup", "text: How dear?"));
        progress = progress.reaching(reworded, 0);
        Lesson retitled = lesson("a.md", step("Two", "mud", "text: Cost?"), step("First", "cup", "text: How dear?"));
        assertThat(progress.of(retitled).questions())
                .extracting(answers -> answers.tries().size())
                .containsExactly(0, 1);
        assertThat(sheet(retitled, progress)).contains("Right in the end: 1 of 2", "7 (asked as: Cost?)");
    }

    @Test
    void idsHoldWhenEverythingElseChanges() {
        Lesson old = lesson("a.md", step("One", "cup", "lesson: week-3\nid: cost\ntext: Cost?"));
        Lesson revised = lesson("a (1).md", step("New", "mud", "lesson: week-3\nid: cost\ntext: How dear?"));
        assertThat(StudentProgress.EMPTY
                        .answering(old, 1, RIGHT, false)
                        .of(revised)
                        .solved(revised))
                .isOne();
        assertThatThrownBy(() ->
                        lesson("b.md", step("One", "cup", "id: q\ntext: A?"), step("Two", "cup", "id: q\ntext: B?")))
                .hasMessageContaining("another question has the id 'q'");
    }

    @Test
    void aMovedFileKeepsItsAnswersAndARemovedQuestionStaysOnTheSheet() throws IOException {
        StudentProgress progress =
                StudentProgress.EMPTY.answering(lesson("a.md", step("One", "cup", "text: Cost?")), 1, RIGHT, false);
        Lesson moved = Lessons.read(Files.move(folder.resolve("a.md"), folder.resolve("b.md")));
        progress = progress.reaching(moved, 0);
        assertThat(progress.of(moved).solved(moved)).isOne();
        assertThat(sheet(lesson("b.md", step("Other", "mud", "text: Dear?")), progress))
                .contains("Right in the end: 0 of 1", "not in the lesson now", "7 (asked as: Cost?)");
    }

    @Test
    void format1OpensWithEveryAnswerToEveryBundledLesson() throws IOException {
        Files.copy(Path.of("src/test/resources/release-0.1.0/progress.json"), folder.resolve("progress.json"));
        List<String> complaints = new ArrayList<>();
        int solved = 0;
        for (String name : Lessons.bundledNames()) {
            Lesson lesson = Lessons.bundled(name);
            assertThat(StudentProgress.in(folder)
                            .read(complaints::add)
                            .of(lesson)
                            .step())
                    .isEqualTo(name.compareTo("13") < 0 ? 3 : 0);
            solved += StudentProgress.in(folder)
                    .update(old -> old.reaching(lesson, 0), complaints::add)
                    .of(lesson)
                    .solved(lesson);
        }
        assertThat(solved).isEqualTo(41);
        assertThat(StudentProgress.in(folder).read(complaints::add).unclaimed()).isEmpty();
        assertThat(complaints).isEmpty();
    }
}
