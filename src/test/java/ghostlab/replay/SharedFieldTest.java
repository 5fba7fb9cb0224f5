package ghostlab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.autopilot.Autopilot;
import ghostlab.files.Names;
import ghostlab.game.AgentKind;
import ghostlab.game.Setup;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.ghost.steering.Decision;
import ghostlab.maze.Playfield;
import ghostlab.problem.GridSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SharedFieldTest {
    private static Timeline play(Steering steering) {
        Lineup hunters = LineupFile.parse(
                        "hunters", "ghost: all\n  target: player\n  steering: " + Names.of(steering) + "\n", 1)
                .lineup();
        Timeline timeline = new Timeline(new Setup(Playfield.of(Mazes.CLASSIC), hunters, 1, 1, true), true);
        Autopilot autopilot = new Autopilot(AgentKind.CAREFUL);
        IntStream.range(0, 1500).forEach(tick -> timeline.advance(autopilot));
        return timeline;
    }

    @Test
    void ghostsWithOneGoalShareOneFieldAndASeekCountsTheSame() {
        Timeline timeline = play(Steering.FLOW_FIELD);
        long searches = timeline.state().searches();
        List<DecisionNote> notes = timeline.branch().decisions(0, 1500);
        assertThat(notes.stream().filter(DecisionNote::savedSearch).count()).isGreaterThan(searches);
        assertThat(notes.stream().filter(DecisionNote::searched).count()).isEqualTo(searches);
        timeline.seek(700);
        IntStream.range(700, 1500).forEach(tick -> timeline.advance());
        assertThat(timeline.state().searches()).isEqualTo(searches);
    }

    @ParameterizedTest
    @EnumSource(names = {"JUNCTIONS", "LANDMARKS"})
    void aGhostExpandsLessThanAStarForPathsAsCheap(Steering steering) {
        Timeline timeline = play(steering);
        Searcher searcher = new Searcher();
        List<DecisionNote.Work> work = timeline.branch().decisions(0, 1500).stream()
                .filter(DecisionNote::searched)
                .map(note -> note.work(searcher))
                .toList();
        assertThat(work.stream().mapToInt(DecisionNote.Work::own).sum())
                .isPositive()
                .isLessThan(work.stream().mapToInt(DecisionNote.Work::astar).sum());
        Decision decision = timeline.state().ghost(GhostId.BLINKY).decision();
        assertThat(decision.trace(searcher).outcome().cost())
                .isEqualTo(searcher.run(GridSearch.of(decision.query(), Algorithm.DIJKSTRA))
                        .cost());
    }
}
