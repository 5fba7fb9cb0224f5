package ghostlab.lab.paths.model;

import ghostlab.dice.Dice;
import ghostlab.files.FileKind;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.scene.StepWriter;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Instance;
import ghostlab.problem.Moves;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import java.nio.file.Path;
import java.util.List;

/** What the lab of paths searches: a way through a maze, a tour of one, or a way through a graph. */
public interface PathProblem {
    Instance instance();

    String name();

    String teaches();

    /** What a file would hold of it, the start and the goal aside: its grid or its graph. */
    Object board();

    /** How much memory that takes, counted in tiles. */
    long weight();

    /** The start's tile or node. */
    int start();

    List<Integer> goals();

    Problem.Noun noun();

    Moves moves();

    List<Lens> lenses();

    /** Whether an overlay changes anything here. */
    boolean offers(Overlay overlay);

    /** An algorithm that is sure to find the cheapest path. */
    Algorithm exactAlgorithm();

    /** For each tile or node, the least cost to the goal, or -1. A problem that has none such is refused. */
    long[] trueCosts(Searcher searcher);

    /** The same board with the start, and perhaps the goal, somewhere else. */
    PathProblem redrawn(Dice dice);

    /** An earlier version of this one, with the settings that undoing leaves alone. */
    default PathProblem withBoardOf(PathProblem earlier) {
        return earlier;
    }

    /** What to do, for a worksheet. */
    String task(ConfiguredSearch search);

    /** How to change it with the mouse. */
    String hint();

    /** Its lines in a lesson's scene. */
    void write(StepWriter writer);

    FileKind fileKind();

    String fileText(Path file);
}
