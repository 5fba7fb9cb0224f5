package ghostlab.kit.widget;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.JPanel;

/** A short message that lies over something else, in the theme's colours reversed. */
public class Callout extends JPanel {
    private String message = "";

    @SuppressWarnings("this-escape") // No subclass overrides these setters.
    public Callout(String name) {
        setName(name);
        setOpaque(false);
    }

    public final void setMessage(String text) {
        message = text;
        getAccessibleContext().setAccessibleDescription(text);
        repaint();
    }

    /** Sizes it to its message, and centres it in a width. */
    public final void fitIn(int width) {
        Look look = Theme.look();
        List<String> lines =
                Draw.wrap(message, look.body(), Math.max(width * 2 / 3, Math.min(width - look.px(40), look.px(330))));
        int own = lines.stream()
                        .mapToInt(line -> Draw.width(line, look.body()))
                        .max()
                        .orElse(0)
                + look.px(26);
        int height = lines.size() * TextWriter.lineHeight(look.body()) + look.px(16);
        setBounds((width - own) / 2, getY(), own, height);
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        Graphics2D g = Draw.smooth(graphics.create());
        Look look = Theme.look();
        Draw.fill(g, look.palette().text, Draw.rounded(0, 0, getWidth(), getHeight(), look.px(8)));
        List<String> lines = Draw.wrap(message, look.body(), getWidth() - look.px(24));
        for (int line = 0; line < lines.size(); line++) {
            double y = getHeight() / 2.0 + (line - (lines.size() - 1) / 2.0) * TextWriter.lineHeight(look.body());
            Draw.write(g, lines.get(line), look.body(), look.palette().window, getWidth() / 2.0, y, 0.5);
        }
        g.dispose();
    }
}
