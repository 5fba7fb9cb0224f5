package ghostlab.kit.canvas;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.words.PseudoCode;
import ghostlab.kit.words.SearchWords;
import ghostlab.search.trace.SearchStep;
import java.awt.Font;
import java.awt.Rectangle;
import java.util.Comparator;

/** Writes a step's sentence and its pseudo-code. */
public final class StepNotes {
    private StepNotes() {}

    /** Takes at least so many lines, so that what is below does not jump from step to step. */
    public static void sentence(TextWriter writer, SearchStep step, int leastLines) {
        int until = writer.y() + leastLines * TextWriter.lineHeight(writer.look.body());
        writer.paragraph(SearchWords.sentence(step));
        writer.take(Math.max(0, until - writer.y()));
    }

    /** All of the pseudo-code, or just the lines that are running. */
    public static void code(TextWriter writer, SearchStep step, boolean whole) {
        code(writer, PseudoCode.of(step), whole);
    }

    public static void code(TextWriter writer, PseudoCode code, boolean whole) {
        Palette palette = writer.look.palette();
        String longest = code.lines().stream()
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        // Where the fixed-width face would not fit, the narrower text face does.
        Look look = writer.look;
        double shrink = Math.min(1, (writer.width - look.px(10.0)) / (double) Draw.width(longest, look.small()));
        Font font = Draw.width(longest, look.digits()) < writer.width - look.px(8)
                ? look.digits()
                : Fonts.plain(look.small().getSize2D() * shrink);
        for (int line = 0; line < code.lines().size(); line++) {
            boolean running = code.running().contains(line);
            if (!whole && !running) {
                continue;
            }
            Rectangle row = writer.take(TextWriter.lineHeight(writer.look.digits()) + writer.look.px(1));
            Draw.block(writer.g, running ? Palette.mix(palette.panel, palette.accent, 0.25f) : palette.window, row);
            if (running) {
                Draw.block(writer.g, palette.accent, row.x, row.y, writer.look.px(3), row.height);
            }
            String text = Draw.fit(code.lines().get(line), font, writer.width - look.px(8));
            Draw.write(writer.g, text, font, running ? palette.text : palette.quiet, look.px(7), row.getCenterY(), 0);
        }
    }
}
