package ghostlab.kit.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** Paints a grid of colours as shapes. Neighbours of one colour are one shape, so that a viewer shows no seams between them. */
final class ColourRuns {
    private ColourRuns() {}

    /** {@code colourAt} gives the ARGB colour at a column and a row, or 0 for none. */
    static void paint(Graphics2D g, Rectangle cells, Viewport view, IntBinaryOperator colourAt) {
        Map<Integer, Path2D> shapes = new LinkedHashMap<>();
        int right = cells.x + cells.width;
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            int x = cells.x;
            while (x < right) {
                int first = x;
                int colour = colourAt.applyAsInt(first, y);
                do {
                    x++;
                } while (x < right && colourAt.applyAsInt(x, y) == colour);
                if (colour != 0) {
                    shapes.computeIfAbsent(colour, unseen -> new Path2D.Float())
                            .append(new Rectangle2D.Double(first, y, x - first, 1), false);
                }
            }
        }
        // In cells, every corner is a whole number, which keeps the file short.
        Graphics2D inCells = (Graphics2D) g.create();
        inCells.translate(view.left(), view.top());
        inCells.scale(view.tile(), view.tile());
        shapes.forEach((colour, shape) -> Draw.fill(inCells, new Color(colour, true), shape));
        inCells.dispose();
    }
}
