package ghostlab.lab.paths.study;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.Progress;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.Moves;
import ghostlab.search.loop.Searcher;
import java.util.List;
import org.junit.jupiter.api.Test;

class MethodStudyTest {
    @Test
    void theReadingSaysWhenPreparingPays() {
        MethodStudy.Method plain = new MethodStudy.Method("A*", 90, 0, 3, 5, 0);
        assertThat(MethodStudy.reading(List.of(plain, new MethodStudy.Method("Tables", 9, 0, 1, 900, 101))))
                .contains(
                        "Tables is the quickest, 3.0 times as fast as A*",
                        "51 queries or more",
                        "A* takes the least memory");
        assertThat(MethodStudy.reading(List.of(plain, new MethodStudy.Method("Tables", 9, 0, 4, 900, 101))))
                .startsWith("Use A*");
    }

    @Test
    void withMudBfsIsNotOfferedAndEveryOtherMethodHasItsFigures() {
        PathScene scene = PathScene.of(MazeReader.bundled("mud"), Moves.FOUR);
        Study study = MethodStudy.of(scene, List.of(scene.query()), "one", Progress.UNWATCHED);
        assertThat(study.series())
                .extracting(Study.Series::name)
                .doesNotContain("BFS")
                .contains("Flow field", "Jump point search + landmarks");
        assertThat(study.series())
                .filteredOn(method -> method.name().equals("A*"))
                .singleElement()
                .satisfies(astar -> assertThat(astar.y()[0])
                        .isEqualTo(new Searcher().run(scene.search(1)).expanded()));
    }
}
