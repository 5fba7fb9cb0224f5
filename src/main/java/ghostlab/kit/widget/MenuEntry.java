package ghostlab.kit.widget;

import java.util.List;
import java.util.function.Supplier;

/** A line of a menu: an action, a submenu or a rule. A group stands for several lines. */
public sealed interface MenuEntry permits UiAction, Menu, MenuEntry.Rule, MenuEntry.Group {
    MenuEntry RULE = new Rule();

    record Rule() implements MenuEntry {}

    /** Its lines are asked for each time that the menu opens. */
    record Group(Supplier<List<? extends MenuEntry>> entries) implements MenuEntry {}

    static MenuEntry group(List<? extends MenuEntry> entries) {
        return new Group(() -> entries);
    }
}
