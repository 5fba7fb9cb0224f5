package ghostlab.kit.widget;

import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A row of controls that drops its optional ones, the later sooner, when the window is too narrow for them all. */
public final class Toolbar extends JPanel {
    private final List<JComponent> optional = new ArrayList<>();

    private final Map<Component, Integer> fixedWidths = new HashMap<>();

    public Toolbar() {
        super(new MigLayout("insets 0 8 0 8, gap 6, hidemode 3, novisualpadding, nogrid, filly"));
        Widgets.styled(this, "bar");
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
            room -= control.isVisible() && !optional.contains(control) ? width + gap : 0;
        }
        for (JComponent control : optional) {
            int width = control.getPreferredSize().width + gap;
            control.setVisible(width <= room);
            room -= width <= room ? width : 0;
        }
        super.doLayout();
    }
}
