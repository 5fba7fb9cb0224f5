package ghostlab.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import ghostlab.game.Command;
import ghostlab.game.StateHash;
import ghostlab.ghost.GhostId;
import ghostlab.lesson.AnswerSheet;
import ghostlab.lesson.Lesson;
import ghostlab.lesson.Lessons;
import ghostlab.lesson.Quiz;
import ghostlab.lesson.StudentProgress;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.scene.LabPicture;
import ghostlab.scene.Overlay;
import ghostlab.scene.Scene;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
    private final Lesson lesson = Lessons.bundled("02-arcade-rule");
    private final Showing showing = Showing.create(Runner.AT_ONCE);
    private StudentProgress saved = StudentProgress.EMPTY;

    private Course course() {
        Course course = new Course(lesson, saved, showing, Runner.AT_ONCE, change -> saved = change.apply(saved));
        course.open(lesson, "02-arcade-rule");
        return course;
    }

    @Test
    void comingBackGivesTheSameSceneWhateverWasDoneToIt() {
        Course course = course();
        Workbench bench = showing.bench();
        course.goTo(1);
        Object hash = StateHash.of(bench.state());
        Scene scene = bench.scene();
        bench.change(new Command.ToggleWall(new Tile(6, 2)));
        bench.show(scene.with(Overlay.TARGETS, false));
        bench.transport().stepDecision(true);
        course.goTo(2);
        course.goTo(1);
        assertThat((Object) StateHash.of(bench.state())).isEqualTo(hash);
        assertThat(bench.scene()).isEqualTo(scene);
    }

    @Test
    void anOpenQuestionHidesTheReasoningAndHoldsTheSceneStill() {
        Course course = course();
        Workbench bench = showing.bench();
        course.goTo(3);
        int tick = bench.state().tick();
        bench.transport().seek(0);
        assertThat(bench.state().tick()).isEqualTo(tick);
        assertThat(bench.picture().reveals(GhostId.BLINKY)).isFalse();
        course.pick(Direction.RIGHT);
        assertThat(course.verdict().right()).isTrue();
        assertThat(bench.picture().reveals(GhostId.BLINKY)).isTrue();
        assertThat(bench.scene().shows(Overlay.PATH)).isTrue();
    }

    private Course ask(Path folder, String scene, String figure) {
        Path file = folder.resolve("quiz.md");
        TextFiles.save(
                file,
                "# Quiz\n```scene\n" + scene + "\n```\n```question\nask: number\ntext: Well?\nanswer: " + figure
                        + "\n```\n");
        Course course = course();
        course.open(Lessons.read(file), file.toString());
        return course;
    }

    @Test
    void theLabGivesItsViewsNothingThatAnswersANumberQuestion(@TempDir Path folder) {
        Course course = ask(folder, "maze: tiny-fork\npane: bfs\ndetails: table", "1.expanded");
        LabPicture open = showing.lab().picture(0);
        assertThat(open.counts() + open.remarks() + open.caption()).doesNotContainPattern("\\d");
        assertThat(open.details()).isNull();
        assertThat(open.about(new Tile(2, 3))).isEqualTo("(2, 3)");
        course.answer(Quiz::reveal);
        assertThat(showing.lab().picture(0).counts())
                .startsWith("Expanded " + course.verdict().answer());
        ask(folder, "maze: tiny-fork\npane: astar\nlens: h", "1.h@2,1");
        assertThat(IntStream.range(0, 35).filter(showing.lab().picture(0)::withholds))
                .containsExactly(9);
    }

    @Test
    void norDoesTheGame(@TempDir Path folder) {
        Course course = ask(folder, "run: until blinky decision", "blinky.expanded");
        Workbench bench = showing.bench();
        assertThat(Arrays.asList(
                        bench.decision(),
                        bench.inspector().step(),
                        bench.inspector().explanation()))
                .containsOnlyNulls();
        assertThat(bench.decisionsToChart()).isEmpty();
        assertThat(bench.clocks()).isEmpty();
        course.answer(Quiz::reveal);
        assertThat(bench.decision().expanded()).hasToString(course.verdict().answer());
    }

    @Test
    void thePlaceAndTheAnswersOutliveTheProgram(@TempDir Path folder) {
        Course first = course();
        first.goTo(3);
        first.pick(Direction.LEFT);
        StudentProgress.in(folder).update(old -> saved, complaint -> {});
        saved = StudentProgress.in(folder).read(complaint -> {});
        Course later = course();
        assertThat(later.index()).isEqualTo(3);
        String page = AnswerSheet.of(lesson, later.progress(), "<b>Zoë</b>", LocalDate.of(2027, 1, 4));
        assertThat(page)
                .contains(
                        "&lt;b&gt;Zoë&lt;/b&gt;",
                        "<strong>Wrong:</strong> left",
                        "Right at the first try: 0 of 4",
                        "Not answered");
    }

    @Test
    void everyPaneOfAFinishedRaceIsAtItsResult() {
        showing.show(
                Lessons.bundled("04-queue-or-stack").steps().get(5).script().stage(), null, false);
        assertThat(IntStream.range(0, 2).mapToObj(showing.lab()::picture))
                .allMatch(picture -> picture.step().isFinished());
    }
}
