package ghostlab.app.manual.window;

import ghostlab.app.manual.Manual;
import ghostlab.files.Bundled;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.FittedView;
import ghostlab.kit.widget.Theme;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Locale;
import javax.swing.text.Element;
import javax.swing.text.StyleConstants;
import javax.swing.text.View;
import javax.swing.text.ViewFactory;
import javax.swing.text.html.HTML;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.ParagraphView;
import javax.swing.text.html.StyleSheet;

/** Lays a page of the manual out in the window's type and colours. Swing's own view of a picture, which would fetch it, is never made. */
final class PageKit extends HTMLEditorKit {
    private final StyleSheet styles = new StyleSheet();

    PageKit(Look look) {
        Palette palette = look.palette();
        int size = look.px(look.projector() ? 13 : 14.5);
        styles.addRule(String.format(
                Locale.ROOT,
                Bundled.read("manual.css"),
                look.body().getFamily(),
                look.digits().getFamily(),
                size,
                size * 7 / 10,
                size * 3 / 2,
                rgb(palette.text),
                rgb(palette.raised),
                rgb(palette.accent),
                rgb(palette.window),
                size * 17 / 10,
                size * 13 / 10,
                size * 9 / 10));
    }

    private static int rgb(Color colour) {
        return colour.getRGB() & 0xFFFFFF;
    }

    @Override
    public StyleSheet getStyleSheet() {
        return styles;
    }

    @Override
    public ViewFactory getViewFactory() {
        return new HTMLFactory() {
            @Override
            public View create(Element element) {
                Object tag = element.getAttributes().getAttribute(StyleConstants.NameAttribute);
                if (HTML.Tag.IMG.equals(tag)) {
                    return new PictureView(element);
                }
                // A long line of a listing then wraps, and does not make the whole page wider.
                return HTML.Tag.IMPLIED.equals(tag) ? new ParagraphView(element) : super.create(element);
            }
        };
    }

    private static final class PictureView extends FittedView {
        /** A section often begins with a picture, and its words must be in view too. */
        private static final int WIDEST = 460;

        private final BufferedImage picture;
        private BufferedImage fitted;

        PictureView(Element element) {
            super(element);
            picture = Manual.picture(String.valueOf(element.getAttributes().getAttribute(HTML.Attribute.SRC)))
                    .orElseGet(() -> new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB));
            fitted = picture;
        }

        @Override
        protected double fullSpan(int axis) {
            double scale = Math.min(1, (double) Theme.look().px(WIDEST) / picture.getWidth());
            return scale * (axis == X_AXIS ? picture.getWidth() : picture.getHeight());
        }

        @Override
        protected void paint(Graphics2D g, Rectangle room, double scale) {
            int width = Math.max(1, (int) (fullSpan(X_AXIS) * scale));
            if (fitted.getWidth() != width) {
                fitted = Images.scaled(picture, width, Theme.palette().panel);
            }
            g.drawImage(fitted, room.x, room.y, null);
        }
    }
}
