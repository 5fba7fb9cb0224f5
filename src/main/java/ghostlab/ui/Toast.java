package ghostlab.ui;

import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Look;
import ghostlab.ui.widget.TextWriter;
import ghostlab.ui.widget.Theme;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.Timer;

/** A passing message at the foot of the window. */
final class Toast extends JPanel {
    private final JLayeredPane layers;
    private final Timer hide = new Timer(0, late -> setVisible(false));
    private String message = "";

    Toast(JLayeredPane layers) {
        this.layers = layers;
        setName("toast");
        setOpaque(false);
        setVisible(false);
        hide.setRepeats(false);
        layers.add(this, JLayeredPane.POPUP_LAYER);
    }

    void show(String text) {
        Look look = Theme.look();
        message = text;
        getAccessibleContext().setAccessibleDescription(text);
        int textWidth = getFontMetrics(look.body()).stringWidth(text);
        int room = Math.min(textWidth + look.px(8), layers.getWidth() * 2 / 3);
        int lines = textWidth < room ? 1 : textWidth / Math.max(1, room) + 2;
        int height = lines * TextWriter.lineHeight(look.body()) + look.px(18);
        setBounds(
                (layers.getWidth() - room) / 2 - look.px(14),
                layers.getHeight() - height - look.px(24),
                room + look.px(28),
                height);
        setVisible(true);
        repaint();
        hide.setInitialDelay(2500 + 45 * text.length());
        hide.restart();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Draw.smooth(graphics.create());
        Look look = Theme.look();
        Draw.fill(g, look.palette().text, Draw.rounded(0, 0, getWidth(), getHeight(), look.px(8)));
        List<String> lines = Draw.wrap(g, message, look.body(), getWidth() - look.px(24));
        for (int line = 0; line < lines.size(); line++) {
            Draw.write(
                    g,
                    lines.get(line),
                    look.body(),
                    look.palette().window,
                    getWidth() / 2.0,
                    getHeight() / 2.0 + (line - (lines.size() - 1) / 2.0) * TextWriter.lineHeight(look.body()),
                    0.5);
        }
        g.dispose();
    }
}
