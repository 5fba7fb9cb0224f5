package ghostlab.lesson.window;

import ghostlab.kit.draw.Formula;
import ghostlab.kit.export.MarkedFormula;
import ghostlab.kit.widget.FittedView;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.regex.Matcher;
import javax.swing.text.AttributeSet;
import javax.swing.text.Element;
import javax.swing.text.View;
import javax.swing.text.ViewFactory;
import javax.swing.text.html.HTML;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.StyleSheet;

/** A formula in a lesson's prose, in the size and colour of the words around it and on their baseline. */
final class FormulaView extends FittedView {
    /** Makes one for each tag that {@link #tagged} wrote. */
    static final ViewFactory FACTORY = new HTMLEditorKit.HTMLFactory() {
        @Override
        public View create(Element element) {
            Matcher marks = MarkedFormula.PATTERN.matcher(
                    String.valueOf(element.getAttributes().getAttribute(HTML.Attribute.ALT)));
            return marks.matches() ? new FormulaView(element, MarkedFormula.of(marks)) : super.create(element);
        }
    };

    private static final String LINE = "<br class=\"formula\">";

    private final Formula formula;
    private final boolean display;

    private FormulaView(Element element, MarkedFormula marked) {
        super(element);
        formula = Formula.of(marked.tex(), marked.display());
        display = marked.display();
    }

    /** Turns each marked formula into a tag. One that is displayed gets a line to itself, unless it has one already. */
    static String tagged(String html) {
        return MarkedFormula.replaceAll(html, marked -> {
                    String line = marked.display() ? LINE : "";
                    String marks = new MarkedFormula(marked.tex().replace('\n', ' '), marked.display()).marked();
                    return marked.formula().isEmpty()
                            ? marked.typedAsHtml()
                            : line + "<img alt=\"" + marks + "\">" + line;
                })
                .replaceAll(LINE + "\\s*(?:" + LINE + ")?", LINE)
                .replaceAll("(<(?:p|li|t[dh])\\b[^>]*>)" + LINE, "$1")
                .replaceAll(LINE + "(</(?:p|li|t[dh])>)", "$1")
                // Swing drops a plain space after a picture that begins a paragraph.
                .replaceAll("(<img [^>]*>)\\s+", "$1&#32;");
    }

    private StyleSheet styles() {
        return ((HTMLDocument) getDocument()).getStyleSheet();
    }

    @Override
    public AttributeSet getAttributes() {
        return styles().getViewAttributes(this);
    }

    private double size() {
        return styles().getFont(getAttributes()).getSize2D();
    }

    /** Above and below. */
    private double gap() {
        return display ? size() / 4 : 0;
    }

    @Override
    protected double fullSpan(int axis) {
        return axis == X_AXIS ? formula.width(size()) : formula.height(size()) + 2 * gap();
    }

    /** One that is displayed takes the whole line, and stands in its middle. */
    @Override
    public float getMaximumSpan(int axis) {
        return display && axis == X_AXIS ? Short.MAX_VALUE : getPreferredSpan(axis);
    }

    @Override
    public float getAlignment(int axis) {
        return axis == X_AXIS ? 0 : (float) ((gap() + formula.ascent(size())) / fullSpan(Y_AXIS));
    }

    @Override
    protected void paint(Graphics2D g, Rectangle room, double scale) {
        double size = size() * scale;
        formula.paint(
                g,
                room.getCenterX() - formula.width(size) / 2,
                room.y + Math.floor(room.height * getAlignment(Y_AXIS)),
                size,
                styles().getForeground(getAttributes()));
    }
}
