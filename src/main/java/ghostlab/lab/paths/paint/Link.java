package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Draw;
import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.util.stream.IntStream;

/**
 * An edge as it is drawn.
 *
 * @param line from the rim of one vertex to the rim of the other
 * @param label where its cost is written
 */
public record Link(CubicCurve2D line, Rectangle2D label) {
    private static final int SAMPLES = 16;

    /** A line between two shapes' centres, whose middle is pushed so many pixels to its left. */
    static CubicCurve2D between(RectangularShape from, RectangularShape to, double bend) {
        double dx = to.getCenterX() - from.getCenterX();
        double dy = to.getCenterY() - from.getCenterY();
        double push = bend * 4 / 3 / Math.max(1, Math.hypot(dx, dy));
        Point2D first =
                new Point2D.Double(from.getCenterX() + dx / 3 + dy * push, from.getCenterY() + dy / 3 - dx * push);
        Point2D second = new Point2D.Double(first.getX() + dx / 3, first.getY() + dy / 3);
        Point2D start = rim(from, from.contains(first) ? centre(to) : first);
        Point2D end = rim(to, to.contains(second) ? centre(from) : second);
        CubicCurve2D line = new CubicCurve2D.Double();
        line.setCurve(
                start,
                bend == 0 ? mix(start, end, 1 / 3.0) : first,
                bend == 0 ? mix(start, end, 2 / 3.0) : second,
                end);
        return line;
    }

    /** A loop that rises so many pixels above a shape. */
    static CubicCurve2D loop(RectangularShape on, double rise) {
        Point2D left = new Point2D.Double(on.getCenterX() - rise, on.getY() - rise * 4 / 3);
        Point2D right = new Point2D.Double(on.getCenterX() + rise, left.getY());
        CubicCurve2D line = new CubicCurve2D.Double();
        line.setCurve(rim(on, left), left, right, rim(on, right));
        return line;
    }

    static Point2D centre(RectangularShape shape) {
        return new Point2D.Double(shape.getCenterX(), shape.getCenterY());
    }

    /** Where the line from a shape's centre to a point outside crosses its outline, found by halving. */
    static Point2D rim(RectangularShape shape, Point2D outside) {
        Point2D in = centre(shape);
        Point2D out = outside;
        while (in.distance(out) > 0.3) {
            Point2D middle = mix(in, out, 0.5);
            if (shape.contains(middle)) {
                in = middle;
            } else {
                out = middle;
            }
        }
        return out;
    }

    private static Point2D mix(Point2D from, Point2D to, double share) {
        return Draw.along(new Line2D.Double(from, to), share);
    }

    /** The point so far along a curve, from 0 to 1. */
    static Point2D along(CubicCurve2D line, double share) {
        Point2D middle = mix(line.getCtrlP1(), line.getCtrlP2(), share);
        return mix(
                mix(mix(line.getP1(), line.getCtrlP1(), share), middle, share),
                mix(middle, mix(line.getCtrlP2(), line.getP2(), share), share),
                share);
    }

    /** Whether a curve passes through a box. */
    static boolean crosses(CubicCurve2D line, Rectangle2D box) {
        Rectangle2D near = line.getBounds2D();
        if (near.getMaxX() < box.getMinX()
                || near.getMinX() > box.getMaxX()
                || near.getMaxY() < box.getMinY()
                || near.getMinY() > box.getMaxY()) {
            return false;
        }
        return IntStream.range(0, SAMPLES)
                .anyMatch(at -> box.intersectsLine(
                        new Line2D.Double(along(line, (double) at / SAMPLES), along(line, (at + 1.0) / SAMPLES))));
    }

    Shape arrowhead(double length) {
        double dx = line.getX2() - line.getCtrlX2() + 1e-6;
        return Draw.arrowhead(line.getX2(), line.getY2(), dx, line.getY2() - line.getCtrlY2(), length);
    }
}
