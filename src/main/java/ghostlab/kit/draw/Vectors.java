package ghostlab.kit.draw;

import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** Tells a surface that keeps shapes, as SVG and PDF do, from one of pixels. Nothing is cached as an image on the first kind. */
public final class Vectors {
    /** A hint, since a surface hands its hints on to its copies. */
    private static final RenderingHints.Key KEEPS_SHAPES = new RenderingHints.Key(0) {
        @Override
        public boolean isCompatibleValue(Object value) {
            return value instanceof Boolean;
        }
    };

    private Vectors() {}

    public static Graphics2D mark(Graphics2D g) {
        g.setRenderingHint(KEEPS_SHAPES, true);
        return Draw.smooth(g);
    }

    static boolean areKeptBy(Graphics2D g) {
        return g.getRenderingHint(KEEPS_SHAPES) != null;
    }
}
