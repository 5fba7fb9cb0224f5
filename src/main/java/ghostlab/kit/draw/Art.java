package ghostlab.kit.draw;

import ghostlab.ghost.GhostId;
import ghostlab.maze.Direction;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;

/** The characters and their marks, drawn round a centre. {@code radius} is half their width. */
public final class Art {
    private Art() {}

    /** {@code mouth} is the opening in degrees. */
    public static void player(
            Graphics2D g, Palette palette, double x, double y, double radius, Direction facing, double mouth) {
        double heading = Math.toDegrees(Math.atan2(-facing.dy, facing.dx));
        Shape body = new Arc2D.Double(
                x - radius, y - radius, 2 * radius, 2 * radius, heading + mouth / 2, 360 - mouth, Arc2D.PIE);
        Draw.fill(g, palette.player, body);
        if (palette.light) {
            Draw.draw(g, palette.text, Draw.solid(radius * 0.1), body);
        }
    }

    /** {@code ripple} goes from 0 to 1 and round again, and moves the skirt. */
    public static void ghostBody(Graphics2D g, Color colour, double x, double y, double radius, double ripple) {
        Path2D body = new Path2D.Double();
        body.append(new Arc2D.Double(x - radius, y - radius, 2 * radius, 2 * radius, 180, -180, Arc2D.OPEN), false);
        int points = 18;
        for (int point = 0; point <= points; point++) {
            double along = (double) point / points;
            body.lineTo(
                    x + radius - 2 * radius * along,
                    y + radius * (0.87 + 0.13 * Math.cos(2 * Math.PI * (3 * along + ripple))));
        }
        body.closePath();
        Draw.fill(g, colour, body);
    }

    public static void ghostEyes(Graphics2D g, double x, double y, double radius, Direction facing, boolean outlined) {
        Color pupil = new Color(0x1A2466);
        for (int side = -1; side <= 1; side += 2) {
            double eyeX = x + radius * (side * 0.38 + facing.dx * 0.1);
            double eyeY = y + radius * (-0.2 + facing.dy * 0.1);
            Shape white =
                    new Ellipse2D.Double(eyeX - radius * 0.28, eyeY - radius * 0.34, radius * 0.56, radius * 0.68);
            Draw.fill(g, Color.WHITE, white);
            if (outlined) {
                Draw.draw(g, pupil, Draw.solid(radius * 0.08), white);
            }
            Draw.fill(
                    g,
                    pupil,
                    Draw.disc(eyeX + facing.dx * radius * 0.12, eyeY + facing.dy * radius * 0.16, radius * 0.16));
        }
    }

    public static void frightenedFace(Graphics2D g, Color colour, double x, double y, double radius) {
        Draw.fill(g, colour, Draw.disc(x - radius * 0.32, y - radius * 0.22, radius * 0.15));
        Draw.fill(g, colour, Draw.disc(x + radius * 0.32, y - radius * 0.22, radius * 0.15));
        Draw.draw(
                g,
                colour,
                Draw.solid(radius * 0.12),
                new QuadCurve2D.Double(x - radius * 0.4, y + radius * 0.45, x, y, x + radius * 0.4, y + radius * 0.45));
    }

    public static void ghost(Graphics2D g, Color colour, double x, double y, double radius, Direction facing) {
        ghostBody(g, colour, x, y, radius, 0);
        ghostEyes(g, x, y, radius, facing, false);
    }

    /** Each ghost's target has its own shape, sized so that all four can be seen on one tile. */
    public static Shape marker(GhostId ghost, double x, double y, double radius) {
        return switch (ghost) {
            case BLINKY -> Draw.disc(x, y, radius * 0.92);
            case PINKY ->
                Draw.polygon(x, y - radius * 1.2, x + radius * 1.2, y, x, y + radius * 1.2, x - radius * 1.2, y);
            case INKY ->
                Draw.polygon(
                        x, y - radius * 1.2, x + radius * 1.15, y + radius * 0.8, x - radius * 1.15, y + radius * 0.8);
            case CLYDE -> new Rectangle2D.Double(x - radius * 1.05, y - radius * 1.05, radius * 2.1, radius * 2.1);
        };
    }

    /** A marker small enough to stand in a line of text. */
    public static void markerIcon(Graphics2D g, Palette palette, GhostId ghost, double x, double y, double radius) {
        Draw.draw(g, palette.of(ghost), Draw.solid(radius * 0.36), marker(ghost, x, y, radius));
        Draw.fill(g, palette.of(ghost), Draw.disc(x, y, radius * 0.26));
    }
}
