package ghostlab.render.draw;

import ghostlab.files.SafeFiles;
import ghostlab.maze.Direction;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures made off screen, and their files. */
public final class Images {
    private Images() {}

    public static BufferedImage draw(int width, int height, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = Draw.smooth(image.createGraphics());
        painter.accept(g);
        g.dispose();
        return image;
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    public static void savePng(Path file, BufferedImage image) {
        SafeFiles.save(file, png(image));
    }

    /** The program's icon: a ghost and its target. */
    public static BufferedImage icon(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = Draw.smooth(image.createGraphics());
        g.scale(side / 64.0, side / 64.0);
        Draw.fill(g, Palette.DARK.wall, Draw.rounded(1, 1, 62, 62, 13));
        Art.ghost(g, Palette.DARK.accent, 28, 29, 19, Direction.RIGHT);
        Draw.fill(g, Palette.DARK.wall, Draw.disc(48, 48, 12));
        Draw.draw(g, Palette.DARK.warning, Draw.solid(3), Draw.disc(48, 48, 8));
        Draw.fill(g, Palette.DARK.warning, Draw.disc(48, 48, 2.6));
        g.dispose();
        return image;
    }
}
