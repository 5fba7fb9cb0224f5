package ghostlab.lesson.slides;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;

/** Letters in one font. */
record TextPiece(String text, Font font, Color ink) implements Piece {
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    @Override
    public double width() {
        return font.getStringBounds(text, MEASURE).getWidth();
    }

    @Override
    public double ascent() {
        return font.getSize2D() * 1.04;
    }

    @Override
    public double descent() {
        return font.getSize2D() * 0.34;
    }

    @Override
    public void paint(Graphics2D g, double x, double baseline) {
        g.setFont(font);
        g.setColor(ink);
        g.drawString(text, (float) x, (float) baseline);
    }
}
