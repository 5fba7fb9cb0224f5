package ghostlab.kit.draw;

import ghostlab.files.BadInputException;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import org.scilab.forge.jlatexmath.Box;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;

/** A formula in TeX, laid out once. Every size that it takes is that of the text around it, and it paints into any graphics. */
public final class Formula {
    /** TeX's letters are small for their size, so this brings them level with the text's. */
    private static final double ENLARGED = 1.15;

    /** In letters of the text, across or down. */
    private static final int MAX_SIDE = 80;

    private static final int LAYOUT_SIZE = 20;

    /** A slanted letter reaches a little outside its box. */
    private static final double MARGIN = 0.05;

    private final Box box;

    private Formula(Box box) {
        this.box = box;
    }

    /**
     * Refuses a formula that is wrong, too large, or uses a command that is not on the list.
     *
     * @param display whether it has a line to itself, where fractions and sums are larger
     */
    public static Formula of(String tex, boolean display) {
        FormulaRules.requireShort(tex);
        String line = TexDialect.plain(tex);
        FormulaRules.check(line);
        // The library's own cases leave no gap between their columns.
        String spaced = line.replace("\\begin{cases}", "\\left\\{\\begin{array}{ll}")
                .replace("\\end{cases}", "\\end{array}\\right.");
        Formula formula = new Formula(layOut(spaced, display));
        if (Math.max(formula.width(1), formula.height(1)) > MAX_SIDE) {
            throw new BadInputException("this formula is too large for a page; split it into several");
        }
        return formula;
    }

    /** The library keeps its state in static fields, so only one thread may be in it. */
    private static synchronized Box layOut(String tex, boolean display) {
        try {
            return new TeXFormula(tex)
                    .createTeXIcon(display ? TeXConstants.STYLE_DISPLAY : TeXConstants.STYLE_TEXT, LAYOUT_SIZE)
                    .getBox();
        } catch (RuntimeException mistake) {
            // It has no one type for a mistake, and only its own exceptions have words that help.
            String why =
                    mistake instanceof org.scilab.forge.jlatexmath.ParseException ? ": " + mistake.getMessage() : "";
            throw new BadInputException(
                    "this formula cannot be read" + why.lines().findFirst().orElse(""), mistake);
        }
    }

    public double width(double size) {
        return (Math.max(0, box.getWidth()) + 2 * MARGIN) * ENLARGED * size;
    }

    /** How far it reaches above the baseline. */
    public double ascent(double size) {
        return (Math.max(0, box.getHeight()) + MARGIN) * ENLARGED * size;
    }

    /** How far it reaches below the baseline. */
    public double descent(double size) {
        return (Math.max(0, box.getDepth()) + MARGIN) * ENLARGED * size;
    }

    public double height(double size) {
        return ascent(size) + descent(size);
    }

    /** Paints it from {@code x} rightwards, and leaves the graphics as they were. */
    public void paint(Graphics2D graphics, double x, double baseline, double size, Color colour) {
        Graphics2D g = Draw.smooth(graphics.create());
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.translate(x, baseline);
        g.scale(ENLARGED * size, ENLARGED * size);
        g.setColor(colour);
        synchronized (Formula.class) {
            box.draw(g, (float) MARGIN, 0);
        }
        g.dispose();
    }
}
