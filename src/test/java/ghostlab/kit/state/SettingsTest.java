package ghostlab.kit.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import ghostlab.Mazes;
import ghostlab.files.BadInputException;
import ghostlab.files.SettingsFile;
import ghostlab.files.TextFiles;
import ghostlab.game.Setup;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Cell;
import ghostlab.maze.Defaults;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.play.session.HighScores;
import ghostlab.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    private final List<String> complaints = new ArrayList<>();

    @TempDir
    Path folder;

    private static HighScores.Entry entry(String name, int score) {
        return new HighScores.Entry(name, score, 1, "Classic", "astar", "2027-01-01");
    }

    @Test
    void aSecondWindowAddsToTheFirstOnesScores() {
        SettingsFile<HighScores> first = HighScores.in(folder);
        SettingsFile<HighScores> second = HighScores.in(folder);
        second.read(complaints::add);
        first.update(scores -> scores.with(entry("Aİ", 100)), complaints::add);
        second.update(scores -> scores.with(entry("B", 200)), complaints::add);
        assertThat(first.read(complaints::add).entries())
                .extracting(HighScores.Entry::name)
                .containsExactly("B", "Aİ");
        assertThat(complaints).isEmpty();
    }

    @Test
    void theTableKeepsTheBestTen() {
        HighScores scores = HighScores.in(folder).read(complaints::add);
        for (int score = 10; score <= 120; score += 10) {
            scores = scores.with(entry("A", score));
        }
        assertThat(scores.entries())
                .hasSize(10)
                .last()
                .extracting(HighScores.Entry::score)
                .isEqualTo(30);
        assertThat(scores.hasRoomFor(entry("A", 30))).isFalse();
    }

    @Test
    void anEditedMazeHasATableOfItsOwn() {
        Function<Maze, String> table = maze -> HighScores.Entry.of(
                        "A", new Timeline(Setup.of(maze, Lineup.classic(Steering.ASTAR), 1), false).state())
                .maze();
        Function<Tile, Maze> edited =
                tile -> Mazes.CLASSIC.with(Mazes.CLASSIC.grid().with(tile, Cell.PELLET));
        assertThat(table.apply(Mazes.CLASSIC)).isEqualTo("Classic");
        assertThat(Stream.of(
                                Mazes.CLASSIC,
                                edited.apply(new Tile(1, 1)),
                                edited.apply(new Tile(2, 1)),
                                Defaults.withGhosts(Mazes.CLASSIC, 1))
                        .map(table))
                .doesNotHaveDuplicates();
    }

    @Test
    void aDamagedFileIsSetAsideNotOverwritten() {
        TextFiles.save(folder.resolve("scores.json"), "{\"format\":1,\"entr");
        HighScores.in(folder).update(scores -> scores.with(entry("A", 10)), complaints::add);
        assertThat(folder.resolve("scores.json.damaged-1")).hasContent("{\"format\":1,\"entr");
        assertThat(complaints).singleElement().asString().contains("cut short", "set aside");
    }

    @Test
    void aNewerFileIsLeftAloneAndTheProgramStartsWithDefaults() {
        TextFiles.save(folder.resolve("preferences.json"), "{\"format\":9}");
        assertThat(Preferences.in(folder).read(complaints::add)).isEqualTo(Preferences.DEFAULTS);
        assertThatThrownBy(() -> Preferences.in(folder).update(old -> old.withMuted(true), complaints::add))
                .hasMessageContaining("newer");
        assertThat(folder.resolve("preferences.json")).hasContent("{\"format\":9}");
    }

    @Test
    void aFolderThatCannotBeMadeIsNamedInTheRefusal() {
        TextFiles.save(folder.resolve("blocked"), "a file, not a folder");
        assertThatThrownBy(() -> Preferences.in(folder.resolve("blocked")).update(old -> old, complaints::add))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cannot be saved");
    }
}
