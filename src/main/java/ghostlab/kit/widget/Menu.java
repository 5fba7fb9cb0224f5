package ghostlab.kit.widget;

import ghostlab.kit.words.Words;
import java.awt.Component;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** A menu as data. Its entries are asked for each time it opens, so it is never out of date and costs nothing until then. */
public record Menu(String title, Supplier<List<? extends MenuEntry>> entries) implements MenuEntry {
    /** Named by the words' entry {@code menu.<key>}. */
    public static Menu of(String key, MenuEntry... entries) {
        return titled("menu." + key, entries);
    }

    public static Menu titled(String key, MenuEntry... entries) {
        return new Menu(Words.of(key), () -> List.of(entries));
    }

    /** Its lines, to stand in another menu. */
    public MenuEntry inline() {
        return new Group(entries);
    }

    /** Some entries, with each group replaced by its own. */
    public static Stream<MenuEntry> lines(List<? extends MenuEntry> entries) {
        return entries.stream()
                .flatMap(entry ->
                        entry instanceof Group group ? lines(group.entries().get()) : Stream.of(entry));
    }

    /** One of an enum's constants, each called by its label. */
    public static <E extends Enum<E>> Menu choice(String key, E[] values, Supplier<E> current, Consumer<E> choose) {
        return choice(Words.of(key), () -> List.of(values), Words::capitalised, each -> each == current.get(), choose);
    }

    /** One of some values, with the present one ticked. */
    public static <T> Menu choice(
            String title,
            Supplier<List<T>> values,
            Function<T, String> name,
            Predicate<T> isCurrent,
            Consumer<T> choose) {
        return new Menu(
                title,
                () -> values.get().stream()
                        .map(value -> new UiAction("choose", name.apply(value), () -> choose.accept(value))
                                .tickedWhen(() -> isCurrent.test(value)))
                        .toList());
    }

    /** Every action in it, submenus included. */
    public Stream<UiAction> actions() {
        return lines(entries.get())
                .flatMap(entry -> entry instanceof Menu menu
                        ? menu.actions()
                        : entry instanceof UiAction action ? Stream.of(action) : Stream.empty());
    }

    public JMenu build() {
        JMenu menu = Widgets.literal(new JMenu());
        menu.setText(title);
        menu.getModel().addChangeListener(change -> {
            if (menu.isSelected() && !menu.isPopupMenuVisible()) {
                fill(menu.getPopupMenu());
            }
        });
        return menu;
    }

    /** Gives each item the first of its letters that is still free, a word's first letter if it can. */
    public static void giveMnemonics(Component[] items, String reserved) {
        StringBuilder used = new StringBuilder(reserved);
        for (Component component : items) {
            if (component instanceof JMenuItem item) {
                String text = item.getText().toUpperCase(Locale.ROOT);
                (text.replaceAll("(?<=\\S)\\S", "") + text)
                        .chars()
                        .filter(letter ->
                                letter >= 'A' && letter <= 'Z' && used.indexOf(Character.toString(letter)) < 0)
                        .findFirst()
                        .ifPresent(letter -> {
                            item.setMnemonic(letter);
                            used.append((char) letter);
                        });
            }
        }
    }

    public void popUp(Component over, int x, int y) {
        JPopupMenu popup = new JPopupMenu();
        fill(popup);
        popup.show(over, x, y);
    }

    private void fill(JPopupMenu popup) {
        for (Component old : popup.getComponents()) {
            if (old instanceof JMenuItem item) {
                item.setAction(null);
            }
        }
        popup.removeAll();
        for (MenuEntry entry : lines(entries.get()).toList()) {
            if (entry instanceof UiAction action) {
                JMenuItem item = Widgets.literal(action.isSwitch() ? new JCheckBoxMenuItem() : new JMenuItem());
                item.setAction(action.refresh());
                // Keys are dispatched in one place, which knows when someone is typing.
                item.resetKeyboardActions();
                popup.add(item);
            } else if (entry instanceof Menu submenu) {
                popup.add(submenu.build());
            } else {
                popup.addSeparator();
            }
        }
        giveMnemonics(popup.getComponents(), "");
    }
}
