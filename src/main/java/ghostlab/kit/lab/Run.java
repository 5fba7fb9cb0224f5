package ghostlab.kit.lab;

import java.util.OptionalInt;

/** A lab's scene with its algorithms run, one for each pane. A position counts the steps that they take together. */
public interface Run<S> {
    S scene();

    int panes();

    /** The position at which the last pane finishes. */
    int end();

    /** The position one ordinary step on or back. */
    default int stepFrom(int position, boolean forwards) {
        return position + (forwards ? 1 : -1);
    }

    /** The next position that is worth stopping at, such as a cut. */
    OptionalInt nextNotable(int from);
}
