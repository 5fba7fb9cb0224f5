package ghostlab.kit.export;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** A drawing of a known size. It reads only what never changes, or is painted before anything does. */
public record Picture(Dimension size, Consumer<Graphics2D> painter) {
    /** 16:9, which is PowerPoint's shape and Beamer's with {@code aspectratio=169}. */
    public static final Dimension SLIDE = new Dimension(1920, 1080);

    /** A drawing in units of its own, at so many pixels to a unit, on a background. */
    public static Picture of(Dimension units, double scale, Color background, Consumer<Graphics2D> painter) {
        Dimension size = new Dimension((int) Math.ceil(units.width * scale), (int) Math.ceil(units.height * scale));
        return new Picture(units, painter).fittedTo(size, background);
    }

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

    /** The same picture, as large as fits a size and in the middle of it. */
    public Picture fittedTo(Dimension whole, Color background) {
        return new Picture(whole, g -> {
            Draw.block(g, background, new Rectangle(whole));
            paintIn(g, new Rectangle(whole));
        });
    }

    /** The same picture with so many pixels along its longer side. */
    public Picture withLongerSide(int pixels, Color background) {
        double scale = (double) pixels / Math.max(size.width, size.height);
        return fittedTo(
                new Dimension((int) Math.max(1, Math.round(size.width * scale)), (int)
                        Math.max(1, Math.round(size.height * scale))),
                background);
    }

    /** How many times its own size it would be in an area. */
    public double scaleIn(Dimension area) {
        return Math.min(area.getWidth() / size.width, area.getHeight() / size.height);
    }

    /** Paints it as large as fits an area, in the middle. */
    public void paintIn(Graphics2D g, Rectangle area) {
        double scale = scaleIn(area.getSize());
        Graphics2D inside = (Graphics2D) g.create();
        inside.translate((int) Math.round(area.getCenterX() - size.width * scale / 2), (int)
                Math.round(area.getCenterY() - size.height * scale / 2));
        inside.scale(scale, scale);
        inside.clip(new Rectangle(size));
        painter.accept(inside);
        inside.dispose();
    }
}
