package ghostlab.ui.widget;

/** A line of a menu: a verb, a submenu or a rule. */
public sealed interface MenuEntry permits UiAction, Menu, MenuEntry.Rule {
    MenuEntry RULE = new Rule();

    record Rule() implements MenuEntry {}
}
