package ghostlab.app.window.screens;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Images;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;

/** Sixteen screens to a page, each with its name, for a person to look through. */
final class ContactSheets {
    private static final Path FOLDER = Path.of("target", "screens");
    private static final int ACROSS = 4;
    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;
    private static final int CAPTION = 16;

    private final String name;
    private BufferedImage sheet;
    private int count;

    ContactSheets(String name) {
        this.name = name;
    }

    void add(String caption, BufferedImage picture, boolean faulty) {
        if (Boolean.getBoolean("ghostlab.screens.whole")) {
            save(name + "-" + caption.replace(' ', '-'), picture);
        }
        int place = count++ % (ACROSS * ACROSS);
        if (place == 0) {
            sheet = new BufferedImage(ACROSS * WIDTH, ACROSS * (HEIGHT + CAPTION), BufferedImage.TYPE_INT_RGB);
        }
        double scale = Math.min((WIDTH - 4.0) / picture.getWidth(), (double) HEIGHT / picture.getHeight());
        int x = place % ACROSS * WIDTH;
        int y = place / ACROSS * (HEIGHT + CAPTION);
        Graphics2D g = Draw.smooth(sheet.createGraphics());
        g.drawImage(
                scaled(picture, (int) (picture.getWidth() * scale), (int) (picture.getHeight() * scale)),
                x,
                y + CAPTION,
                null);
        Draw.write(g, caption, Fonts.plain(12), faulty ? Color.RED : Color.WHITE, x + 2, y + CAPTION / 2.0, 0);
        g.dispose();
        if (faulty || Boolean.getBoolean("ghostlab.screens.keep")) {
            save(name + "-" + caption.replaceAll("\\W+", "-"), picture);
        }
        if (place == ACROSS * ACROSS - 1) {
            finish();
        }
    }

    /** Halving first keeps thin lines, which one step would skip over. */
    static BufferedImage scaled(BufferedImage picture, int width, int height) {
        BufferedImage near = picture.getWidth() > 2 * width ? scaled(picture, 2 * width, 2 * height) : picture;
        return Images.draw(width, height, g -> {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(near, 0, 0, width, height, null);
        });
    }

    void finish() {
        if (count > 0) {
            save("sheet-%s-%02d".formatted(name, (count - 1) / (ACROSS * ACROSS) + 1), sheet);
        }
    }

    private static void save(String file, BufferedImage image) {
        FOLDER.toFile().mkdirs();
        Images.savePng(FOLDER.resolve(file + ".png"), image);
    }
}
