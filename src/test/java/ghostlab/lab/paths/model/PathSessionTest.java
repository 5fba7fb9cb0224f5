package ghostlab.lab.paths.model;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.kit.state.Runner;
import ghostlab.maze.Cell;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathSessionTest {
    @TempDir
    Path folder;

    private final PathSession lab = new PathSession(PathScene.of(MazeReader.parse("""
            #######
            #  P  #
            # ### #
            #    .#
            #######
            """), Moves.FOUR), Runner.AT_ONCE);

    private List<Integer> pathLengths() {
        return lab.results().traces().stream()
                .map(trace -> trace.outcome().found() ? trace.outcome().steps() : -1)
                .toList();
    }

    private SearchExercise exercise(String order) {
        Path trace = folder.resolve("trace.txt");
        TextFiles.save(trace, order.replace(' ', '\n'));
        SearchExercise exercise = order.isEmpty()
                ? SearchExercise.of(lab.scene())
                : SearchExercise.of(
                        lab.scene(),
                        Marking.ofAll(List.of(trace), lab.scene().formsToMark(), Progress.UNWATCHED)
                                .get(0));
        lab.setExercise(exercise);
        return exercise;
    }

    @Test
    void paintingAndDraggingUpdateEveryPane() {
        lab.set(lab.scene().withAnotherPane());
        assertThat(pathLengths()).containsExactly(4, 4, 4);
        lab.edits().paint(List.of(new Tile(5, 2)), Cell.WALL);
        assertThat(pathLengths()).containsExactly(8, 8, 8);
        lab.edits().moveEnd(true, new Tile(1, 3));
        assertThat(pathLengths()).containsExactly(4, 4, 4);
        lab.edits().paint(List.of(new Tile(2, 3)), Cell.WALL);
        assertThat(pathLengths()).containsExactly(-1, -1, -1);
    }

    @Test
    void theStartAndGoalCanBeNeitherWalledOverNorDraggedIntoAWall() {
        Query before = lab.scene().query();
        lab.edits().paint(List.of(before.startTile(), before.goalTile()), Cell.WALL);
        lab.edits().moveEnd(false, new Tile(0, 0));
        lab.edits().moveEnd(true, new Tile(-1, 9));
        assertThat(lab.scene().query()).isEqualTo(before);
    }

    @Test
    void fromTheResultSteppingStartsAgainAndEachStepCanBeTakenBack() {
        lab.step(true);
        assertThat(lab.position()).isZero();
        lab.step(true);
        int first = lab.position();
        lab.step(true);
        assertThat(lab.frame(0).step().closed()).hasSize(2);
        assertThat(lab.frame(1).step().closed()).hasSize(2);
        lab.step(false);
        assertThat(lab.position()).isEqualTo(first);
    }

    @Test
    void theFirstDifferenceIsWhereThePanesTakeDifferentTiles() {
        assertThat(lab.goToNotable()).isTrue();
        assertThat(Stream.of(0, 1).map(pane -> lab.frame(pane).step().current()))
                .extracting(node -> lab.scene().query().grid().tile(node.state()))
                .containsExactly(new Tile(2, 1), new Tile(4, 1));
        lab.setOptions(1, SearchOptions.of(Algorithm.DIJKSTRA));
        assertThat(lab.goToNotable()).isFalse();
    }

    @Test
    void playingRunsFromTheStartAndStopsAtTheResult() {
        lab.setPlaying(true);
        lab.elapse(30);
        assertThat(lab.position()).isBetween(1, lab.results().end() - 1);
        lab.elapse(600);
        assertThat(lab.position()).isEqualTo(lab.results().end());
        assertThat(lab.isPlaying()).isFalse();
    }

    @Test
    void aPathLongerThanTheShortestSaysByHowMuch() {
        lab.open(PathScene.of(MazeReader.bundled("greedy-trap"), Moves.FOUR)
                .withOptions(List.of(SearchOptions.of(Algorithm.GREEDY))));
        assertThat(lab.results().result(lab.results().traces().get(0))).contains("38", "18", "20", "90%");
    }

    @Test
    void aWrongClickIsExplainedChangesNothingAndIsCountedAtTheEnd() {
        SearchExercise exercise = exercise("");
        Tile.parseAll("3,1 4,1 5,1", 3)
                .forEach(tile ->
                        lab.attempt(same -> same.pick(lab.scene().query().grid().index(tile))));
        assertThat(exercise.feedback()).startsWith("Step 3: (5, 1) has").contains("(2, 1) is still waiting");
        assertThat(lab.frame(0).mistake()).isEqualTo(lab.scene().instance().placeNamed("5,1"));
        assertThat(lab.frame(0).step().closed()).hasSize(2);

        Tile.parseAll("2,1 5,1 1,1 5,2 1,2 5,3", 6)
                .forEach(tile ->
                        lab.attempt(same -> same.pick(lab.scene().query().grid().index(tile))));
        assertThat(exercise.feedback()).isEqualTo("Done: 7 expansions, with one mistake.");
    }

    @Test
    void aLoadedOrderStopsAtItsFirstWrongStepAndEndsWhenTheQueryChanges() {
        SearchExercise exercise = exercise("3,1 2,1 3,1 4,1");
        assertThat(exercise.feedback()).isEqualTo("Step 3: (3, 1) has been expanded already.");
        lab.edits().moveEnd(false, new Tile(1, 3));
        assertThat(lab.exercise()).isNull();
    }
}
