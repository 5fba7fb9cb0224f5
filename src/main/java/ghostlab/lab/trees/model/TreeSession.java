package ghostlab.lab.trees.model;

import ghostlab.adversarial.GameSearch;
import ghostlab.adversarial.LeafRow;
import ghostlab.adversarial.UnfoldedTree;
import ghostlab.kit.lab.StepCursor;
import ghostlab.kit.state.Observable;
import ghostlab.kit.state.Runner;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lab's game trees: several ways of looking ahead on one tree, stepped together. */
public final class TreeSession extends Observable {
    /** A sentence has to be read at each step. */
    private static final int FRAMES_FOR_A_STEP = 50;

    public static final String FIRST_LEAVES = "(3 12 8) (2 4 6) (14 5 2)";

    private final Runner runner;
    private final StepCursor cursor = new StepCursor(() -> results().end(), FRAMES_FOR_A_STEP);
    private TreeScene scene;
    private TreeResults results;
    private boolean allLeaves;
    private boolean locked;
    private int lit = -1;
    private @Nullable TreeExercise exercise;

    public TreeSession(Runner runner) {
        this.runner = runner;
        scene = TreeScene.of(Words.of("trees.first"), LeafRow.parse(FIRST_LEAVES));
        results = TreeResults.of(scene);
    }

    /** Starts afresh on a tree that has been searched already, showing the result. */
    public void open(TreeResults searched) {
        scene = searched.scene();
        // Whatever was being searched is no longer wanted.
        runner.submit(() -> searched, same -> {});
        show(searched);
    }

    /** Changes the depth, the panes or the rule for cuts. */
    public void set(TreeScene next) {
        scene = next;
        runner.submit(() -> TreeResults.of(next), this::show);
        changed();
    }

    private void show(TreeResults searched) {
        boolean goesOn = exercise != null
                && searched.scene().game().equals(results.scene().game())
                && searched.tree().size() <= TreeExercise.MOST_POSITIONS;
        results = searched;
        exercise = goesOn
                ? new TreeExercise(searched.traceOf(
                        Objects.requireNonNull(exercise).trace().method()))
                : null;
        lit = -1;
        goTo(StepCursor.RESULT);
    }

    public void goTo(int position) {
        cursor.goTo(position);
        changed();
    }

    /** From the result, forwards starts again. */
    public void step(boolean forwards) {
        goTo(forwards && cursor.isAtEnd() ? 0 : position() + (forwards ? 1 : -1));
    }

    /** Goes to the next step at which any pane cuts, from the start again if need be, and says whether there is one. */
    public boolean goToNextCut() {
        int from = position();
        int lap = results.end();
        Optional<Integer> found = results.traces().stream()
                .flatMap(trace -> trace.cuts().stream())
                .min(Comparator.comparingInt(at -> at > from ? at : at + lap));
        found.ifPresent(this::goTo);
        return found.isPresent();
    }

    public void setPlaying(boolean play) {
        cursor.setPlaying(play);
        changed();
    }

    public void elapse(int frames) {
        if (cursor.elapse(frames)) {
            changed();
        }
    }

    /** Lights a node in every pane and shows its position, or with -1 none. */
    public void light(int node) {
        if (node != lit) {
            lit = node;
            changed();
        }
    }

    /** Moves the light to a node's parent, its first child or a sibling. */
    public void moveLight(Direction way) {
        UnfoldedTree tree = results.tree();
        int node = Math.max(0, lit);
        List<Integer> siblings = node == 0 ? List.of(0) : tree.children(tree.parent(node));
        light(
                lit < 0
                        ? 0
                        : switch (way) {
                            case UP -> Math.max(0, tree.parent(node));
                            case DOWN -> tree.isLeaf(node) ? node : node + 1;
                            case LEFT, RIGHT ->
                                siblings.get(
                                        Math.max(0, Math.min(siblings.size() - 1, siblings.indexOf(node) + way.dx)));
                        });
    }

    /** Hands a method to the student, or with null takes it back. */
    public void setExercise(@Nullable GameSearch method) {
        exercise = method == null ? null : new TreeExercise(results.traceOf(method));
        setPlaying(false);
    }

    public void attempt(Consumer<TreeExercise> move) {
        if (exercise != null) {
            move.accept(exercise);
            changed();
        }
    }

    public void showAllLeaves(boolean shown) {
        allLeaves = shown;
        changed();
    }

    /** While a lesson has a question open, the tree is held still. */
    public void setLocked(boolean lock) {
        locked = lock;
        changed();
    }

    public TreeFrame frame(int pane) {
        return exercise != null
                ? exercise.frame(results.scene(), lit)
                : new TreeFrame(
                        results.scene(),
                        results.traces().get(Math.min(pane, panes() - 1)),
                        position(),
                        allLeaves || locked ? TreeFrame.Shown.LEAVES : TreeFrame.Shown.SEEN,
                        lit,
                        -1);
    }

    public List<TreeFrame> frames() {
        return IntStream.range(0, panes()).mapToObj(this::frame).toList();
    }

    public int panes() {
        return exercise != null ? 1 : results.traces().size();
    }

    /** What was last asked for, which the results may not have caught up with. */
    public TreeScene scene() {
        return scene;
    }

    public TreeResults results() {
        return results;
    }

    public int position() {
        return cursor.position();
    }

    public boolean isPlaying() {
        return cursor.isPlaying();
    }

    public boolean isLocked() {
        return locked;
    }

    public boolean showsAllLeaves() {
        return allLeaves;
    }

    public int lit() {
        return lit;
    }

    public @Nullable TreeExercise exercise() {
        return exercise;
    }
}
