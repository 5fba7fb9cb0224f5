package ghostlab.kit.draw;

import ghostlab.kit.state.ChangeDetector;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An opaque picture that is painted again only when what it shows has changed. */
public final class CachedLayer {
    private @Nullable BufferedImage image;
    private final ChangeDetector shown = new ChangeDetector();

    /** Draws the layer over an area. {@code facts} are all that the painter's work depends on. */
    public void draw(Graphics2D g, Rectangle area, Consumer<Graphics2D> painter, @Nullable Object... facts) {
        if (area.isEmpty()) {
            return;
        }
        if (Vectors.areKeptBy(g)) {
            Graphics2D direct = (Graphics2D) g.create();
            direct.clip(area);
            painter.accept(direct);
            direct.dispose();
            return;
        }
        double density = g.getTransform().getScaleX();
        int width = (int) Math.ceil(area.width * density);
        int height = (int) Math.ceil(area.height * density);

        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            shown.reset();
        }
        if (shown.changed(area, Arrays.asList(facts))) {
            Graphics2D layer = Draw.smooth(image.createGraphics());
            layer.scale(density, density);
            layer.translate(-area.x, -area.y);
            painter.accept(layer);
            layer.dispose();
        }
        g.drawImage(image, new AffineTransform(1 / density, 0, 0, 1 / density, area.x, area.y), null);
    }
}
