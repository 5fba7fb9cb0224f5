package ghostlab.kit.widget;

import ghostlab.kit.words.Words;
import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A row of controls. When it is too narrow, its optional ones move, the later sooner, into a menu at its end. */
public final class Toolbar extends JPanel {
    private final List<JComponent> optional = new ArrayList<>();

    private final Map<Component, Integer> fixedWidths = new HashMap<>();

    private final Set<JComponent> offSlide = new HashSet<>();
    private final JButton more =
            Widgets.iconic(Widgets.dropDown("action.more", new Menu("", this::dropped)), Glyph.MORE);

    public Toolbar() {
        super(new MigLayout("insets 0 8 0 8, gap 6, hidemode 3, novisualpadding, nogrid, filly"));
        Widgets.styled(this, "bar");
        more.setText(null);
        more.setToolTipText(Words.of("action.more"));
        // The menu bar has the same entries, for the keyboard.
        more.setFocusable(false);
        add(more, "east, gap 0 6 6 6");
    }

    public <C extends JComponent> C essential(C control, String constraints) {
        add(control, "w pref!, " + constraints);
        return control;
    }

    /** An essential control whose width does not follow its text. */
    public void fixed(JComponent control, int points) {
        fixedWidths.put(control, points);
        add(control, "w " + points + "!");
    }

    /** An essential control that takes all the room left over, and needs at least so much. */
    public void stretching(JComponent control, int points) {
        fixedWidths.put(control, points);
        add(control, "w " + points + ":" + points + ":, growx, pushx");
    }

    /** Whatever an optional control does must also be in a menu. */
    public <C extends JComponent> C optional(C control, String constraints) {
        optional.add(control);
        return essential(control, constraints);
    }

    /** An optional control that a lecture does not need, which on the projector is always in the menu. */
    public <C extends JComponent> C offSlide(C control) {
        offSlide.add(control);
        return optional(control, "");
    }

    private List<MenuEntry> dropped() {
        return Stream.of(getComponents())
                .filter(control -> optional.contains(control) && !control.isVisible())
                .flatMap(Toolbar::entriesOf)
                .toList();
    }

    private static Stream<MenuEntry> entriesOf(Component control) {
        if (control instanceof AbstractButton button && button.getClientProperty(Menu.class) instanceof Menu menu) {
            return Stream.of(new Menu(button.getText(), menu.entries()));
        }
        if (control instanceof AbstractButton button && button.getAction() instanceof UiAction action) {
            return Stream.of(action);
        }
        return control instanceof JPanel group
                ? Stream.of(group.getComponents()).flatMap(Toolbar::entriesOf)
                : Stream.empty();
    }

    /** Moves an optional control up the order in which they are given room. */
    public void keepLonger(JComponent control, int rank) {
        optional.remove(control);
        optional.add(rank, control);
    }

    /** Pushes what follows to the right. */
    public void gap() {
        add(Box.createGlue(), "growx, pushx");
    }

    /** Asking for the width of the optional controls would keep them on show, past the window's edge. */
    @Override
    public Dimension getMinimumSize() {
        return new Dimension();
    }

    @Override
    public void doLayout() {
        int gap = Theme.look().px(6);
        int room = getWidth() - 3 * gap;
        for (Component control : getComponents()) {
            Integer points = fixedWidths.get(control);
            int width = points == null
                    ? control.getPreferredSize().width
                    : Theme.look().px(points);
            room -= control.isVisible() && !optional.contains(control) && !control.equals(more) ? width + gap : 0;
        }
        Predicate<JComponent> isWanted = control -> !Theme.look().projector() || !offSlide.contains(control);
        boolean allFit = optional.stream().allMatch(isWanted)
                && optional.stream()
                                .mapToInt(control -> control.getPreferredSize().width + gap)
                                .sum()
                        <= room;
        more.setVisible(!allFit);
        room -= allFit ? 0 : more.getPreferredSize().width;
        for (JComponent control : optional) {
            int width = control.getPreferredSize().width + gap;
            control.setVisible(width <= room && isWanted.test(control));
            room -= control.isVisible() ? width : 0;
        }

        super.doLayout();
    }
}
