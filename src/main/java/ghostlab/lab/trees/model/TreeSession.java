package ghostlab.lab.trees.model;

import ghostlab.adversarial.GameSearch;
import ghostlab.adversarial.LeafRow;
import ghostlab.adversarial.UnfoldedTree;
import ghostlab.kit.lab.LabSession;
import ghostlab.kit.state.Runner;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import java.util.List;
import java.util.function.Supplier;

/** The lab of game trees: several ways of looking ahead on one tree. */
public final class TreeSession extends LabSession<TreeScene, TreeResults, TreeFrame> {
    public static final String FIRST_LEAVES = "(3 12 8) (2 4 6) (14 5 2)";

    /** A sentence has to be read at each step. */
    private static final int FRAMES_FOR_A_STEP = 50;

    private boolean allLeaves;

    public TreeSession(Runner runner) {
        super(
                TreeResults.of(TreeScene.of(Words.of("trees.first"), LeafRow.parse(FIRST_LEAVES))),
                TreeScene::game,
                runner,
                FRAMES_FOR_A_STEP);
    }

    @Override
    protected Supplier<TreeResults> prepare(TreeScene next) {
        return () -> TreeResults.of(next);
    }

    /** An exercise goes on if the tree is still small, at another depth or with another rule for cuts. */
    @Override
    protected void replaced(TreeResults before) {
        if (!before.equals(results())) {
            GameSearch practised = frame(0).trace().method();
            boolean goesOn = exercise() != null
                    && before.scene().game().equals(scene().game())
                    && results().tree().size() <= TreeExercise.MOST_POSITIONS;
            setExercise(goesOn ? new TreeExercise(results(), practised) : null);
            highlight(-1);
            goTo(RESULT);
        }
    }

    /** For the last pane's method. */
    @Override
    public TreeExercise newExercise() {
        return new TreeExercise(
                results(), scene().methods().get(scene().methods().size() - 1));
    }

    /** Moves the light to a node's parent, its first child or a sibling. */
    public void moveLight(Direction way) {
        UnfoldedTree tree = results().tree();
        int lit = highlight();
        int node = Math.max(0, lit);
        List<Integer> siblings = node == 0 ? List.of(0) : tree.children(tree.parent(node));
        int next = switch (way) {
            case UP -> Math.max(0, tree.parent(node));
            case DOWN -> tree.isLeaf(node) ? node : node + 1;
            case LEFT, RIGHT ->
                siblings.get(Math.max(0, Math.min(siblings.size() - 1, siblings.indexOf(node) + way.dx)));
        };
        highlight(lit < 0 ? 0 : next);
    }

    public void showAllLeaves(boolean shown) {
        allLeaves = shown;
        changed();
    }

    public boolean showsAllLeaves() {
        return allLeaves;
    }

    @Override
    protected TreeFrame frameOf(int pane, int position) {
        TreeFrame.Shown shown = allLeaves || isLocked() ? TreeFrame.Shown.LEAVES : TreeFrame.Shown.SEEN;
        return new TreeFrame(results().scene(), results().traces().get(pane), position, shown, highlight(), -1);
    }
}
