package ghostlab.lesson.slides;

import java.awt.Graphics2D;

/** The smallest thing on a slide's line, which is measured and drawn whole. */
interface Piece {
    double width();

    /** How far it reaches above the baseline. */
    double ascent();

    double descent();

    void paint(Graphics2D g, double x, double baseline);
}
