package ghostlab.lesson.slides;

import ghostlab.kit.draw.Formula;
import java.awt.Color;
import java.awt.Graphics2D;

/** A formula, at a size of type. */
record FormulaPiece(Formula formula, double size, Color ink) implements Piece {
    @Override
    public double width() {
        return formula.width(size);
    }

    @Override
    public double ascent() {
        return formula.ascent(size) + size / 6;
    }

    @Override
    public double descent() {
        return formula.descent(size) + size / 6;
    }

    @Override
    public void paint(Graphics2D g, double x, double baseline) {
        formula.paint(g, x, baseline, size, ink);
    }
}
