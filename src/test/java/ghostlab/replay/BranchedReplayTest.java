package ghostlab.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Damage;
import ghostlab.Samples;
import ghostlab.autopilot.Autopilot;
import ghostlab.dice.Dice;
import ghostlab.files.CheckFailedException;
import ghostlab.files.Json;
import ghostlab.files.Progress;
import ghostlab.game.AgentKind;
import ghostlab.game.Command;
import ghostlab.game.Phase;
import ghostlab.game.Setup;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A replay of a debugging session: a student's own lineup, what-ifs, branches and a bookmark. */
class BranchedReplayTest {
    private static Timeline played() {
        Timeline timeline =
                new Timeline(Setup.of(MazeReader.bundled("courtyard"), Samples.lineup(Samples.LINEUP), -5), false);
        Autopilot autopilot = new Autopilot(AgentKind.CAREFUL);
        List<Command> changes = List.of(
                new Command.ToggleWall(new Tile(3, 2)),
                new Command.SetSteering(GhostId.PINKY, Steering.DFS),
                new Command.ForceState(GhostId.BLINKY, "Hide"),
                new Command.MoveGhost(GhostId.BLINKY, new Tile(1, 1), Direction.UP),
                new Command.SetLineup(Lineups.open("sentries")));
        IntStream.range(0, Phase.READY.ticks + 100).forEach(tick -> timeline.advance(autopilot));
        for (Command change : changes) {
            timeline.seek(timeline.tick() - 70);
            timeline.issue(change);
            IntStream.range(0, 80).forEach(tick -> timeline.advance(autopilot));
        }
        timeline.add(new Bookmark(2, Phase.READY.ticks, "Größe \"1\"", "line one\nline two"));
        timeline.switchTo(timeline.branches().get(3), 0);
        return timeline;
    }

    private static Timeline open(String text) {
        return Playback.play(
                "x.replay", Json.read("x.replay", text, Replay.FORMAT, Replay.class), false, Progress.UNWATCHED);
    }

    @Test
    void savingAndOpeningKeepsEveryBranchTheLineupAndTheBookmarks(@TempDir Path folder) {
        Timeline played = played();
        Replay.of(played).save(folder.resolve("class.replay"));
        Timeline opened = Playback.open(folder.resolve("class.replay"), true, Progress.UNWATCHED);

        assertThat(Replay.of(opened)).isEqualTo(Replay.of(played));
        assertThat(opened.branches())
                .hasSize(6)
                .allSatisfy(branch -> assertThat(branch.events(0, branch.end()))
                        .isEqualTo(played.branches().get(branch.id()).events(0, branch.end())));
    }

    @Test
    void anEditOnASideBranchIsFoundAndTheBranchIsNamed() {
        assertThatThrownBy(() ->
                        open(Json.write(Replay.of(played())).replace("\"state\":\"Hide\"", "\"state\":\"Sleep\"")))
                .isInstanceOf(CheckFailedException.class)
                .hasMessageContainingAll("on branch 3", "no state called 'Sleep'");
    }

    @Test
    void aFileCutAnywhereSaysThatItWasCut() {
        String text = Json.write(Replay.of(played())).strip();
        for (int length = 1; length < text.length(); length += 37) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> open(cut)).as("cut at " + length).hasMessageEndingWith("the file is cut short");
        }
    }

    @Test
    void anyNumberEditedGivesAGameOrAClearError() {
        String text = Json.write(Replay.of(played()));
        List<MatchResult> numbers =
                Pattern.compile("(?<=\":)-?\\d+").matcher(text).results().toList();
        Dice dice = new Dice(3);
        long refused = Stream.generate(() -> numbers.get(dice.roll(numbers.size())))
                .limit(100)
                .map(number -> text.substring(0, number.start())
                        + List.of(-1, 0, 7, 400, Integer.MAX_VALUE).get(dice.roll(5))
                        + text.substring(number.end()))
                .filter(edited -> Damage.isRefused(() -> open(edited)))
                .count();
        assertThat(refused).isBetween(30L, 99L);
    }
}
