package ghostlab.lab.trees.model;

import ghostlab.adversarial.TreeTrace;
import ghostlab.kit.words.Words;

/**
 * Everything that one pane's tree is drawn from.
 *
 * @param position in the trace
 * @param lit the node that is pointed at, or -1
 * @param wrong a node that a student picked wrongly, or -1
 */
public record TreeFrame(TreeScene scene, TreeTrace trace, int position, Shown shown, int lit, int wrong) {
    public enum Shown {
        /** Only what the search has looked at. */
        SEEN,
        /** Every leaf's value too. */
        LEAVES,
        /** The same for a student who is to do the work: nothing folds, and alpha and beta are left to them. */
        EXERCISE
    }

    /** The node that the step is about. */
    public int current() {
        return trace.step(position).node();
    }

    public boolean isFinished() {
        return position >= trace.end();
    }

    public String title() {
        return Words.about("trees.method", trace.method());
    }
}
