package ghostlab.kit.canvas;

import ghostlab.kit.widget.Glyph;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** Buttons and a slider for the position in a search. */
public final class StepBar {
    private final JPanel panel = Widgets.panel("insets 0, gap 0", "[][][grow,fill][][]");
    private final JSlider slider = Widgets.named(new JSlider(0, 1, 0), "search.position");
    private boolean showing;

    public StepBar(IntConsumer goTo) {
        panel.add(Widgets.button(new UiAction("search-first", () -> goTo.accept(0)), Glyph.FIRST));
        panel.add(Widgets.button(new UiAction("search-back", () -> goTo.accept(slider.getValue() - 1)), Glyph.BACK));
        panel.add(slider, "wmin 40");
        panel.add(Widgets.button(
                new UiAction("search-forward", () -> goTo.accept(slider.getValue() + 1)), Glyph.FORWARD));
        panel.add(Widgets.button(new UiAction("search-last", () -> goTo.accept(slider.getMaximum())), Glyph.LAST));
        slider.setOpaque(false);
        slider.addChangeListener(change -> {
            if (!showing) {
                goTo.accept(slider.getValue());
            }
        });
    }

    public JComponent component() {
        return panel;
    }

    public void setEnabled(boolean enabled) {
        Stream.of(panel.getComponents()).forEach(control -> control.setEnabled(enabled));
    }

    public void show(int position, int end) {
        showing = true;
        slider.getModel().setRangeProperties(position, 0, 0, end, slider.getValueIsAdjusting());
        showing = false;
    }
}
