package ghostlab.lesson.window;

import ghostlab.kit.draw.Images;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lesson.format.Part;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** An author's picture, no wider than the text. It is read off the event thread. */
final class PictureView extends JPanel {
    private static final int WIDEST = 1000;

    private @Nullable BufferedImage image;

    PictureView(Part.Picture picture) {
        super(new BorderLayout());
        Widgets.named(this, "lesson.picture").setOpaque(false);
        getAccessibleContext().setAccessibleDescription(picture.words());
        int widest = Theme.look().px(520);
        // Diagrams are often black on nothing, which a dark theme would hide.
        ForkJoinPool.commonPool().execute(() -> {
            Optional<BufferedImage> scaled = Images.read(picture.file(), WIDEST)
                    .map(read -> Images.scaled(read, Math.min(widest, read.getWidth()), Color.WHITE));
            SwingUtilities.invokeLater(() -> show(scaled, picture));
        });
        Widgets.whenResized(this, this::revalidate);
    }

    private void show(Optional<BufferedImage> read, Part.Picture picture) {
        image = read.orElse(null);
        if (image == null) {
            add(new TextPanel(
                    "lesson.picture",
                    writer -> writer.paragraph(picture.words())
                            .aside(Words.of("lesson.bad-picture", picture.file().getFileName()))));
        }
        revalidate();
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        if (image == null) {
            return super.getPreferredSize();
        }
        int width = Math.min(getWidth(), Theme.look().px(image.getWidth()));
        return new Dimension(width, width * image.getHeight() / image.getWidth());
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        if (image != null) {
            g.drawImage(image, 0, 0, getPreferredSize().width, getPreferredSize().height, null);
        }
        g.dispose();
    }
}
