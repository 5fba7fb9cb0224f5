package ghostlab.kit.export;

import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** A drawing of a known size. It reads only what never changes, or is painted before anything does. */
public record Picture(Dimension size, Consumer<Graphics2D> painter) {
    /** The size of a sheet whose board has whole tiles and is about {@code longest} pixels along its longer side. */
    public static Dimension sizeFor(Dimension tiles, int longest, Look look) {
        double tile = Math.min(look.px(64), (double) longest / Math.max(tiles.width, tiles.height));
        tile = tile >= 1 ? Math.floor(tile) : tile;
        return new Dimension(
                Math.max(look.px(520), (int) (tile * (tiles.width + 2))), (int) (tile * tiles.height) + look.px(70));
    }

    /** The look for a picture of a size that the user chose, whose type grows with it. */
    public static Look lookFor(Dimension size, int panes, Palette palette) {
        float scale = Math.min(size.width / (520f * Math.min(2, panes)), size.height / (panes > 2 ? 840f : 520f));
        return new Look(palette, Math.max(0.6f, scale), false);
    }

    public BufferedImage image() {
        return Images.draw(size.width, size.height, painter);
    }
}
