package ghostlab.experiment.window;

import ghostlab.kit.widget.Widgets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Things to tick, to which more can be added. */
final class Checklist<T> {
    private final JPanel panel = Widgets.panel("insets 0, wrap, gap 0", "[grow,fill]");
    private final Map<JCheckBox, Supplier<T>> items = new LinkedHashMap<>();

    void add(String name, boolean ticked, Supplier<T> item) {
        JCheckBox box = Widgets.literal(new JCheckBox());
        box.setText(name);
        box.setName("tick " + name);
        box.setSelected(ticked);
        items.put(box, item);
        panel.add(box, "h 20!, w 0");
        panel.revalidate();
        SwingUtilities.invokeLater(
                () -> panel.scrollRectToVisible(ticked && panel.isShowing() ? box.getBounds() : new Rectangle()));
    }

    /** Ticks these and no others, adding any that are not listed. */
    void tickOnly(List<T> wanted, Function<T, String> name) {
        List<T> missing = new ArrayList<>(wanted);
        items.forEach((box, item) -> box.setSelected(missing.remove(item.get())));
        missing.forEach(item -> add(name.apply(item), true, () -> item));
    }

    JComponent component() {
        return Widgets.scrolling(Widgets.narrow(panel));
    }

    /** Files are read afresh, so an edited lineup is run as it now stands. */
    List<T> ticked() {
        return items.entrySet().stream()
                .filter(item -> item.getKey().isSelected())
                .map(item -> item.getValue().get())
                .toList();
    }
}
