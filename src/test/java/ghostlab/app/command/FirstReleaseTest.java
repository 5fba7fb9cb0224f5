package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.kit.state.Preferences;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeReader;
import ghostlab.play.session.HighScores;
import ghostlab.replay.Bookmark;
import ghostlab.replay.Branch;
import ghostlab.replay.Playback;
import ghostlab.replay.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Everything in the folder was written by GhostLab 0.1.0. Its progress file has a test of its own. */
class FirstReleaseTest {
    private static final Path FOLDER = Path.of("src/test/resources/release-0.1.0");

    @ParameterizedTest
    @ValueSource(strings = {"classic", "crossroads", "mud", "tunnel-shortcut", "watchtower"})
    void aMazeIsTheSameMaze(String name) {
        assertThat(MazeReader.open(FOLDER.resolve(name + ".txt").toString(), Legend.EMPTY)
                        .maze())
                .isEqualTo(MazeReader.bundled(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "astar", "bfs", "easy", "normal", "hard", "sentries", "wanderers"})
    void aLineupPlaysAsItDid(String name) {
        assertThat(LineupFile.read(FOLDER.resolve(name + ".lineup")).lineup().playsLike(Lineups.open(name)))
                .isTrue();
    }

    @Test
    void everyLessonRunsAndItsFiguresHold() {
        List<Path> lessons = TextFiles.filesAt(FOLDER.resolve("lessons"));
        assertThat(Run.output("check", lessons.toArray()).lines()).hasSize(1 + 12);
    }

    @Test
    void aReplayKeepsItsBranchesWhatIfsAndBookmarks() {
        Timeline timeline = Playback.open(FOLDER.resolve("branched.replay"), true, Progress.UNWATCHED);
        assertThat(timeline.branches()).extracting(Branch::end).containsExactly(700, 1000);
        assertThat(timeline.bookmarks()).containsExactly(new Bookmark(0, 650, "Café corner", "Ask the class"));
    }

    @Test
    void preferencesAndScoresOpenWhole(@TempDir Path copy) throws IOException {
        for (String name : List.of("preferences.json", "scores.json")) {
            Files.copy(FOLDER.resolve(name), copy.resolve(name));
        }
        assertThat(Preferences.in(copy).read(complaint -> {}))
                .isEqualTo(new Preferences(1, true, true, 130, true, "ÅB"));
        assertThat(HighScores.in(copy).read(complaint -> {}).entries())
                .containsExactly(
                        new HighScores.Entry("ÅB", 4120, 2, "Classic", "astar", "2026-12-01"),
                        new HighScores.Entry("CD", 990, 1, "My maze", "arcade", "2026-12-02"));
    }
}
