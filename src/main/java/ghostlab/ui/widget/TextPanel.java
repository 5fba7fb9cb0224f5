package ghostlab.ui.widget;

import ghostlab.render.draw.Draw;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.function.Consumer;

/** A component that is written with a {@link TextWriter}, and is as tall as what was written. Its text is never HTML. */
public final class TextPanel extends Column {
    private final Consumer<TextWriter> content;
    private int written;

    public TextPanel(String key, Consumer<TextWriter> content) {
        this.content = content;
        Widgets.named(this, key);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Draw.smooth(graphics.create());
        TextWriter writer = new TextWriter(g, getWidth());
        content.accept(writer);
        g.dispose();
        getAccessibleContext().setAccessibleDescription(writer.spoken());
        if (writer.y() != written) {
            written = writer.y();
            revalidate();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, Math.max(1, written));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }
}
