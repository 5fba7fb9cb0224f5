package ghostlab.kit.export;

import ghostlab.kit.draw.Draw;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;

/** Plain text in a box of a fixed size. Paper cannot scroll, so the type shrinks until all of it fits. */
public final class Paragraph {
    private static final int SMALLEST_TYPE = 6;

    private Paragraph() {}

    /** From one line to the next. */
    public static int pitch(Font font) {
        return Math.round(font.getSize2D() * 1.35f);
    }

    public static void paint(Graphics2D g, String text, Font largest, Color ink, Rectangle box) {
        Font font = largest;
        List<String> lines = Draw.wrap(text, font, box.width);
        while (lines.size() * pitch(font) > box.height && font.getSize() > SMALLEST_TYPE) {
            font = font.deriveFont(font.getSize2D() * 0.93f);
            lines = Draw.wrap(text, font, box.width);
        }
        for (int line = 0; line < lines.size(); line++) {
            Draw.write(g, lines.get(line), font, ink, box.x, box.y + (line + 0.5) * pitch(font), 0);
        }
    }
}
