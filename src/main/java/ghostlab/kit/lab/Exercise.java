package ghostlab.kit.lab;

import java.util.List;

/** "You be the algorithm": a student takes each step, and is told why when it is wrong. */
public interface Exercise<F> {
    /** Picks a tile or a node. */
    void pick(int place);

    /** Whether a value must be typed next. */
    default boolean asksValue() {
        return false;
    }

    default void answer(String typed) {}

    /** The same exercise from its beginning. */
    Exercise<F> again();

    /** A pane's frame, as far as the student has got. */
    F frame(F usual);

    default String title() {
        return "";
    }

    String task();

    /** How the last step did, or what to do first. */
    String feedback();

    boolean wentWrong();

    /** Anything more to say under the feedback. */
    default List<String> notes() {
        return List.of();
    }
}
