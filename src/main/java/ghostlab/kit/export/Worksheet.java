package ghostlab.kit.export;

import ghostlab.files.Markdown;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import java.awt.image.BufferedImage;
import java.util.Base64;
import org.apache.commons.text.StringEscapeUtils;

/** A page to print: one HTML file with its pictures inside it. What is given as text stays text. */
public final class Worksheet {
    /** Dark on white, whatever the screen's theme. */
    public static final Look PAPER = new Look(new Palette(true, false), 1.3f, false);

    /** In pixels, along its longer side. */
    public static final int BOARD_SIZE = 760;

    private final String title;
    private final StringBuilder body = new StringBuilder();

    public Worksheet(String title) {
        this.title = title;
        markdown("# " + Markdown.literal(title));
    }

    /** With no name, a line to write one on. */
    public Worksheet name(String student) {
        return text(student.isEmpty() ? Words.of("worksheet.name") : Words.of("worksheet.named", student));
    }

    public Worksheet text(String paragraph) {
        return markdown(Markdown.literal(paragraph));
    }

    public Worksheet markdown(String source) {
        body.append(MarkedFormula.onPaper(Markdown.toHtml(source)));
        return this;
    }

    public Worksheet picture(Picture board) {
        return picture(board.image(), Words.of("board"));
    }

    /** {@code words} are for those who cannot see it. */
    public Worksheet picture(BufferedImage image, String words) {
        body.append("<p><img alt=\"" + StringEscapeUtils.escapeHtml4(words) + "\" src=\"data:image/png;base64,"
                + Base64.getEncoder().encodeToString(Images.png(image)) + "\"></p>\n");
        return this;
    }

    public String html() {
        return Markdown.page(title, body.toString());
    }
}
