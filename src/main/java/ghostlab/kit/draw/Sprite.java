package ghostlab.kit.draw;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A small drawing made once and copied to many tiles, which is far quicker than drawing each. */
public final class Sprite {
    private final PaintContext context;
    private final Consumer<PaintContext> painter;

    /** Null on a surface that keeps shapes, where each stamp is drawn afresh. */
    private final @Nullable BufferedImage image;

    private final double density;

    /** The painter draws around the origin, within a square of the given side. */
    public Sprite(PaintContext context, double tiles, Consumer<PaintContext> painter) {
        this.context = context;
        this.painter = painter;
        density = context.g().getTransform().getScaleX();
        image = Vectors.areKeptBy(context.g()) ? null : draw(tiles);
    }

    private BufferedImage draw(double tiles) {
        // Even and odd tile sizes have their centres on and between pixels, and the stamp must match.
        int side = (int) Math.ceil(context.size(tiles) * density) + 2;
        side += (side + (int) Math.round(context.size(1) * density)) % 2;
        BufferedImage drawn = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = Draw.smooth(drawn.createGraphics());
        g.translate(side / 2.0, side / 2.0);
        g.scale(density, density);
        painter.accept(context.on(g));
        g.dispose();
        return drawn;
    }

    public void stamp(Graphics2D g, double x, double y) {
        if (image == null) {
            AffineTransform before = g.getTransform();
            g.translate(x, y);
            painter.accept(context.on(g));
            g.setTransform(before);
            return;
        }
        double half = image.getWidth() / 2.0;
        g.drawImage(
                image,
                new AffineTransform(
                        1 / density,
                        0,
                        0,
                        1 / density,
                        Math.round(x * density - half) / density,
                        Math.round(y * density - half) / density),
                null);
    }
}
