package ghostlab.app.find.window;

import ghostlab.app.find.Suggestion;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.ListCellRenderer;

/** Paints a line of the finder: the name, where it lives, and its key. */
final class SuggestionRow extends JComponent implements ListCellRenderer<Suggestion> {
    private Suggestion suggestion = Suggestion.toOpen("", "", () -> {});
    private boolean selected;

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Suggestion> list, Suggestion value, int index, boolean isSelected, boolean focused) {
        suggestion = value;
        selected = isSelected;
        return this;
    }

    /** A screen reader is told what is painted. */
    @Override
    public javax.accessibility.AccessibleContext getAccessibleContext() {
        return Widgets.label(String.join(", ", suggestion.name(), suggestion.where(), suggestion.key()))
                .getAccessibleContext();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Draw.smooth(graphics.create());
        Look look = Theme.look();
        Palette palette = look.palette();
        if (selected) {
            Draw.fill(
                    g,
                    Palette.mix(palette.panel, palette.accent, 0.25f),
                    Draw.rounded(0, 0, getWidth(), getHeight(), look.px(6)));
        }
        double middle = getHeight() / 2.0;
        int gap = look.px(12);
        int left = look.px(24);
        int keyWidth = suggestion.key().isEmpty() ? 0 : Draw.width(suggestion.key(), look.digits()) + gap;
        int room = getWidth() - left - keyWidth - gap;
        Color quiet = selected ? palette.text : palette.quiet;
        if (suggestion.ticked()) {
            Draw.write(g, "✓", look.body(), palette.text, look.px(7), middle, 0);
        }
        Font font = suggestion.possible() ? look.strong() : look.body();
        String name = Draw.fit(suggestion.name(), font, room * 0.7);
        int used = Draw.width(name, font) + gap;
        String where = suggestion.possible() ? suggestion.where() : Words.of("find.not-now", suggestion.where());
        Draw.write(g, name, font, suggestion.possible() ? palette.text : quiet, left, middle, 0);
        Draw.write(g, Draw.fit(where, look.body(), room - used), look.body(), quiet, left + used, middle, 0);
        Draw.write(g, suggestion.key(), look.digits(), palette.text, getWidth() - gap, middle, 1);
        g.dispose();
    }
}
