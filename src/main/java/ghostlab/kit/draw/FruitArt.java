package ghostlab.kit.draw;

import ghostlab.game.Fruit;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;

/** The eight prizes, each drawn in a square from -1 to 1. */
public final class FruitArt {
    private static final Color RED = new Color(0xD62F4B);
    private static final Color LEAF = new Color(0x43A854);
    private static final Color GOLD = new Color(0xE2B52B);
    private static final Color STEEL = new Color(0x7FA6D9);
    private static final Color STEM = new Color(0x9A6B3A);

    private FruitArt() {}

    public static void paint(Graphics2D graphics, Fruit fruit, double x, double y, double radius) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.translate(x, y);
        g.scale(radius, radius);
        switch (fruit) {
            case CHERRY -> {
                Draw.draw(g, LEAF, Draw.solid(0.12), new QuadCurve2D.Double(-0.45, 0.2, -0.2, -0.6, 0.5, -0.85));
                Draw.draw(g, LEAF, Draw.solid(0.12), new QuadCurve2D.Double(0.4, 0.35, 0.25, -0.3, 0.5, -0.85));
                Draw.fill(g, RED, Draw.disc(-0.48, 0.38, 0.43));
                Draw.fill(g, RED, Draw.disc(0.42, 0.52, 0.43));
            }
            case STRAWBERRY -> strawberry(g);
            case ORANGE -> round(g, new Color(0xEE8418));
            case APPLE -> round(g, RED);
            case MELON -> {
                round(g, LEAF);
                for (double across : new double[] {0.2, 0.55}) {
                    Draw.draw(
                            g,
                            new Color(0xCDEBB0),
                            Draw.solid(0.08),
                            new Ellipse2D.Double(-across, -0.62, 2 * across, 1.52));
                }
            }
            case GALAXIAN -> {
                Draw.fill(g, STEEL, Draw.polygon(0, -0.2, 0.95, -0.7, 0.7, 0.35, 0, 0.6, -0.7, 0.35, -0.95, -0.7));
                Draw.fill(g, GOLD, Draw.polygon(0, -0.95, 0.32, 0, 0, 1, -0.32, 0));
            }
            case BELL -> {
                Draw.fill(g, STEEL, Draw.disc(0, 0.7, 0.24));
                Draw.fill(g, GOLD, new CubicCurve2D.Double(-0.85, 0.62, -0.6, -1.45, 0.6, -1.45, 0.85, 0.62));
            }
            case KEY -> {
                Draw.draw(g, STEEL, Draw.solid(0.22), Draw.disc(0, -0.5, 0.36));
                Draw.fill(
                        g,
                        STEEL,
                        Draw.polygon(
                                -0.11, -0.2, 0.11, -0.2, 0.11, 0.35, 0.45, 0.35, 0.45, 0.55, 0.11, 0.55, 0.11, 0.75,
                                0.45, 0.75, 0.45, 0.95, -0.11, 0.95));
            }
        }
        g.dispose();
    }

    private static void round(Graphics2D g, Color colour) {
        Draw.fill(g, colour, Draw.disc(0, 0.14, 0.8));
        Draw.draw(g, STEM, Draw.solid(0.13), new Line2D.Double(0, -0.55, 0.05, -0.9));
        Draw.fill(g, LEAF, new Ellipse2D.Double(0.1, -0.98, 0.6, 0.32));
    }

    private static void strawberry(Graphics2D g) {
        Path2D berry = new Path2D.Double();
        berry.moveTo(0, 0.98);
        berry.curveTo(-1.3, 0.1, -0.8, -0.85, 0, -0.55);
        berry.curveTo(0.8, -0.85, 1.3, 0.1, 0, 0.98);
        Draw.fill(g, RED, berry);
        Draw.fill(g, LEAF, Draw.polygon(-0.55, -0.7, 0, -0.95, 0.55, -0.7, 0, -0.3));
        for (int seed = 0; seed < 5; seed++) {
            Draw.fill(g, Color.WHITE, Draw.disc(-0.44 + 0.22 * seed, seed % 2 * 0.38, 0.06));
        }
    }
}
