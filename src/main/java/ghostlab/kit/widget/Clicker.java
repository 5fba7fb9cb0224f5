package ghostlab.kit.widget;

import java.util.List;
import java.util.function.Consumer;

/** Page Down and Page Up, which are all that a presenter's clicker sends. */
public final class Clicker {
    private Clicker() {}

    /** {@code step} is told whether to go forwards. */
    public static List<UiAction> actions(Consumer<Boolean> step) {
        return List.of(
                new UiAction("clicker-on", () -> step.accept(true)).keys("PAGE_DOWN"),
                new UiAction("clicker-back", () -> step.accept(false)).keys("PAGE_UP"));
    }
}
