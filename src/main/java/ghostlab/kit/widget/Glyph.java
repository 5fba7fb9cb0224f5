package ghostlab.kit.widget;

import ghostlab.kit.draw.Draw;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import javax.swing.Icon;

/** Small vector icons in the text's colour, drawn in a square from 0 to 16. */
public enum Glyph implements Icon {
    PLAY(true, new double[] {4, 2.5, 13.5, 8, 4, 13.5}),
    PAUSE(true, new double[] {3.5, 3, 6.5, 3, 6.5, 13, 3.5, 13}, new double[] {9.5, 3, 12.5, 3, 12.5, 13, 9.5, 13}),
    BACK(false, new double[] {10, 3.5, 5.5, 8, 10, 12.5}),
    FORWARD(false, new double[] {6, 3.5, 10.5, 8, 6, 12.5}),
    FIRST(false, new double[] {12, 3.5, 7.5, 8, 12, 12.5}, new double[] {4, 3.5, 4, 12.5}),
    LAST(false, new double[] {4, 3.5, 8.5, 8, 4, 12.5}, new double[] {12, 3.5, 12, 12.5}),
    DROP(false, new double[] {4.5, 6.5, 8, 10, 11.5, 6.5}),
    RESTART(
            false,
            new double[] {3, 6, 5, 3.6, 8, 2.7, 11.2, 3.7, 13.2, 6.4, 13.2, 9.6, 11.2, 12.3, 8, 13.3, 5, 12.4, 3.2, 10},
            new double[] {2.5, 2.5, 2.5, 6.3, 6.3, 6.3}),
    MORE(false, new double[] {3.5, 4, 7.5, 8, 3.5, 12}, new double[] {8.5, 4, 12.5, 8, 8.5, 12}),
    PLUS(false, new double[] {3, 8, 13, 8}, new double[] {8, 3, 8, 13}),
    MINUS(false, new double[] {3, 8, 13, 8}),
    CROSS(false, new double[] {4, 4, 12, 12}, new double[] {4, 12, 12, 4}),
    LEFT_PANEL(false, new double[] {2, 3, 14, 3, 14, 13, 2, 13, 2, 3}, new double[] {6, 3, 6, 13}),
    RIGHT_PANEL(false, new double[] {2, 3, 14, 3, 14, 13, 2, 13, 2, 3}, new double[] {10, 3, 10, 13}),
    BOTTOM_PANEL(false, new double[] {2, 3, 14, 3, 14, 13, 2, 13, 2, 3}, new double[] {2, 9.5, 14, 9.5});

    private final boolean filled;
    private final Path2D shape = new Path2D.Double();

    Glyph(boolean filled, double[]... strokes) {
        this.filled = filled;
        for (double[] points : strokes) {
            shape.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) {
                shape.lineTo(points[at], points[at + 1]);
            }
        }
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = Draw.smooth(graphics.create());
        Color colour = owner.isEnabled() ? owner.getForeground() : Theme.palette().raised;
        g.translate(x, y);
        g.scale(getIconWidth() / 16.0, getIconHeight() / 16.0);
        if (filled) {
            Draw.fill(g, colour, shape);
        } else {
            Draw.draw(g, colour, Draw.solid(1.6), shape);
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return Theme.look().px(15);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
