package ghostlab.lab.trees.model;

import ghostlab.adversarial.GameSearch;
import ghostlab.adversarial.Position;
import ghostlab.adversarial.TreeTrace;
import ghostlab.adversarial.TurnMaze;
import ghostlab.adversarial.UnfoldedTree;
import ghostlab.autopilot.GameModel;
import ghostlab.files.BadInputException;
import ghostlab.kit.lab.Run;
import ghostlab.kit.words.Words;
import ghostlab.maze.Maze;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A scene's tree, and each pane's search of it. */
public record TreeResults(TreeScene scene, UnfoldedTree tree, List<TreeTrace> traces) implements Run<TreeScene> {
    /** A maze whose tree is too large to draw is searched less deep, which the tree's own depth then shows. */
    public static TreeResults of(TreeScene scene) {
        for (int depth = scene.depth(); depth > 0; depth = scene.board() == null ? 0 : depth - 1) {
            UnfoldedTree tree =
                    UnfoldedTree.of(scene.game(), depth, scene.movers()).orElse(null);
            if (tree != null) {
                Function<GameSearch, TreeTrace> search = method -> new TreeTrace(tree, method, scene.cutsOnEquality());
                return new TreeResults(
                        scene, tree, scene.methods().stream().map(search).toList());
            }
        }
        throw new BadInputException(Words.of("trees.too-large", UnfoldedTree.MOST_POSITIONS));
    }

    @Override
    public int panes() {
        return traces.size();
    }

    /** The next step at which any pane cuts, from the start again if need be. */
    @Override
    public OptionalInt nextNotable(int from) {
        int lap = end();
        return traces.stream()
                .flatMap(trace -> trace.cuts().stream())
                .min(Comparator.comparingInt(at -> at > from ? at : at + lap))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    @Override
    public int end() {
        return traces.stream().mapToInt(TreeTrace::end).max().orElseThrow();
    }

    /** A search of the tree, whether a pane has it or not. */
    public TreeTrace traceOf(GameSearch method) {
        return new TreeTrace(tree, method, scene.cutsOnEquality());
    }

    /** A node's position on the board, if there is a board. */
    public @Nullable Position position(int node) {
        return tree.state(node) instanceof Position position ? position : null;
    }

    /** What a position would be worth if the search stopped there, and why. */
    public String worth(Position position) {
        if (position.outcome() != Position.Outcome.OPEN || !(scene.game() instanceof GameModel model)) {
            return Words.about("trees.position", position.outcome(), Words.decimal(position.score()));
        }
        GameModel.Terms terms = model.terms(position);
        return Words.of(
                "trees.terms",
                IntStream.of(terms.score(), terms.hunger(), terms.fear(), terms.hunting(), terms.total())
                        .mapToObj(Words::decimal)
                        .toArray());
    }

    /** What the rules are, and where they or the depth are not what was asked for. */
    public String rules() {
        Maze maze = scene.maze();
        String cut = tree.depth() < scene.depth()
                ? Words.of("trees.shallower", tree.depth(), UnfoldedTree.MOST_POSITIONS)
                : "";
        if (scene.game() instanceof GameModel) {
            return (cut + " " + Words.of("trees.rules.model")).strip();
        }
        String key = maze != null && TurnMaze.simplifies(maze.grid()) ? "trees.rules.simplified" : "trees.rules.turns";
        return maze == null ? cut : (cut + " " + Words.of(key)).strip();
    }
}
