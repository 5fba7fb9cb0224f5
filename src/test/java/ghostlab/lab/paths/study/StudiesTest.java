package ghostlab.lab.paths.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Mazes;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.lab.paths.model.Marking;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudiesTest {
    private static final PathScene CORRIDOR = PathScene.of(MazeReader.parse("""
            #######
            #  P .#
            #######
            """), Moves.FOUR);
    private static final List<Query> ONE = List.of(CORRIDOR.query());

    @Test
    void allPairsAreEveryOrderedPairAndALargeMazeIsToldToSample() {
        assertThat(QuerySets.allPairs(CORRIDOR.query())).hasSize(5 * 4).doesNotHaveDuplicates();
        Query large =
                PathScene.of(MazeKind.ROOMS.generate(40, 40, 1), Moves.FOUR).query();
        assertThatThrownBy(() -> QuerySets.allPairs(large)).hasMessageContaining("Take a sample");
    }

    @Test
    void aSampleIsSeededAndEachQueryHasAPath() {
        Query like = PathScene.of(Mazes.CLASSIC, Moves.FOUR).query();
        assertThat(QuerySets.sample(like, 200, 3))
                .isEqualTo(QuerySets.sample(like, 200, 3))
                .isNotEqualTo(QuerySets.sample(like, 200, 4))
                .allMatch(query ->
                        new Searcher().run(GridSearch.of(query, Algorithm.BFS)).steps() > 0);
    }

    @Test
    void expansionsAreListedAgainstTheCheapestCostWithTheSettingsNamed() {
        Study study = Studies.expansions(CORRIDOR, ONE, "One query", Progress.UNWATCHED);
        assertThat(study.rows()).singleElement().hasToString("[3, 1, 5, 1, 2, 4, 2]");
        assertThat(study.columns().get(6)).contains("A*", "Manhattan");
        assertThat(study.settings()).startsWith("One query; ");
    }

    @Test
    void theShareIsAstarsExpansionsOverThoseOfBfs() {
        Study study = Studies.share(CORRIDOR, ONE, "One query", Progress.UNWATCHED);
        assertThat(study.series().get(0).x()).containsExactly(50);
        assertThat(study.settings()).endsWith("The median is 50%.");
    }

    @Test
    void theOpenListIsChartedForAsLongAsEachSearchRuns() {
        Study study = Studies.openList(CORRIDOR, ONE, "One query", Progress.UNWATCHED);
        assertThat(study.series().get(0).y()).containsExactly(1, 2, 2, 2, 1);
        assertThat(study.series().get(1).y()).containsExactly(1, 2, 2);
        assertThat(study.rows().get(4)).containsExactly(4L, 1.0, null);
    }

    @Test
    void workGrowsWithTheMazeAndAstarStaysBelowBfs() {
        List<Study.Series> series = Studies.growth(CORRIDOR, MazeKind.SCATTER, 1, Progress.UNWATCHED)
                .series();
        assertThat(series.get(0).y()).hasSize(6).isSorted();
        assertThat(IntStream.range(0, 6))
                .allMatch(size -> series.get(1).y()[size] < series.get(0).y()[size]);
    }

    @Test
    void aFolderOfTracesIsMarkedInTheCoursesCoordinatesAndOneBadFileStopsNothing(@TempDir Path folder) {
        TextFiles.save(folder.resolve("a.txt"), "(1, 3)\n(1, 4)\n");
        TextFiles.save(folder.resolve("b.txt"), "I ran out of time");
        TextFiles.save(folder.resolve("c.txt"), "(3, 1)\n(4, 1)\n");
        TextFiles.save(folder.resolve("d.txt"), "(1, 3)\n");
        TextFiles.save(folder.resolve(".hidden"), "");
        List<Marking> markings = Marking.ofAll(
                List.of(folder), List.of(CORRIDOR.with(Convention.CS50).search(1)), Progress.UNWATCHED);
        assertThat(markings)
                .extracting(Marking::result)
                .containsExactly(
                        Marking.Result.PASS,
                        Marking.Result.UNREADABLE,
                        Marking.Result.WRONG,
                        Marking.Result.UNFINISHED);
        assertThat(markings.get(2).reason()).contains("starts at (1, 3)", "(row, column)");
    }
}
