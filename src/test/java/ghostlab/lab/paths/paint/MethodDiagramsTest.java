package ghostlab.lab.paths.paint;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.TreeLayout;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Moves;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MethodDiagramsTest {
    @Test
    void aSearchFromBothEndsHasTwoTreesSideBySide() {
        Trace trace = new Searcher()
                .trace(GridSearch.of(
                        PathScene.of(MazeReader.bundled("courtyard"), Moves.FOUR)
                                .query(),
                        Algorithm.BIDIRECTIONAL));
        SearchTreeDiagram diagram = new SearchTreeDiagram(trace.after(4), Map.of());
        assertThat(diagram.centreOf(trace.node(1)).getY())
                .isEqualTo(diagram.centreOf(trace.node(0)).getY());
        assertThat(diagram.centreOf(trace.node(1)).getX())
                .isStrictlyBetween(
                        diagram.centreOf(trace.node(0)).getX(), diagram.size().getWidth());
    }

    @Test
    void aShortBranchStaysNearItsParentHoweverLongItsSiblingIs() {
        // Twenty levels of two children, of which only the first has children of its own.
        TreeLayout layout =
                new TreeLayout(41, node -> node == 0 ? -1 : node <= 2 ? 0 : (node - 1) / 2 * 2 - 1, node -> false);
        assertThat(layout.columns()).isEqualTo(21);
        assertThat(layout.middle(2) - layout.middle(0)).isBetween(0.5, 1.0);
        assertThat(layout.middle(0) - layout.middle(1)).isBetween(0.5, 1.0);
    }

    @Test
    void aLineNeverBreaksAtAnApostrophe() {
        for (int room = 90; room < 200; room++) {
            assertThat(Draw.wrap("in turn, by Berkeley’s rules", Look.STANDARD.small(), room))
                    .anyMatch(line -> line.contains("Berkeley’s"));
        }
    }

    @Test
    void aLineNeverBreaksInsideANumber() {
        for (int room = 70; room < 200; room++) {
            assertThat(Draw.wrap("so f is 2 + 37.63 = 39.63 here", Look.STANDARD.small(), room))
                    .noneMatch(line -> line.matches(".*\\d\\."));
        }
    }
}
