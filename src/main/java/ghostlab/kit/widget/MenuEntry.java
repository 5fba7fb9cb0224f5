package ghostlab.kit.widget;

/** A line of a menu: an action, a submenu or a rule. */
public sealed interface MenuEntry permits UiAction, Menu, MenuEntry.Rule {
    MenuEntry RULE = new Rule();

    record Rule() implements MenuEntry {}
}
