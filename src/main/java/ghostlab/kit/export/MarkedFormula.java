package ghostlab.kit.export;

import ghostlab.files.BadInputException;
import ghostlab.kit.draw.Formula;
import ghostlab.kit.draw.Images;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A formula as it travels inside Markdown. A lesson's reader marks each one, so nothing after it has to guess what a
 * dollar sign means, even in a question that was stored long ago. The marks are code points that Unicode keeps for a
 * program's own use, and signs between them are written as {@code %2A}, so that Markdown leaves them alone.
 */
public record MarkedFormula(String tex, boolean display) {
    private static final String INLINE = "\uFDD0";
    private static final String DISPLAY = "\uFDD1";
    private static final String END = "\uFDD2";

    /** Finds one in Markdown, or in the HTML that was made of it. */
    public static final Pattern PATTERN = Pattern.compile("([" + INLINE + DISPLAY + "])([^\uFDD0-\uFDD2<>&\"]*)" + END);

    private static final Pattern SIGN = Pattern.compile("[\\p{Punct} \t]");
    private static final Pattern CODE = Pattern.compile("%([0-9A-F]{2})");

    /** Pixels to a letter on paper: about 400 to the inch. */
    private static final int PRINT_SIZE = 64;

    /** Reads a match of {@link #PATTERN}. */
    public static MarkedFormula of(java.util.regex.MatchResult found) {
        String tex = CODE.matcher(found.group(2))
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        return new MarkedFormula(tex, found.group(1).equals(DISPLAY));
    }

    public static String replaceAll(String text, Function<MarkedFormula, String> replacement) {
        return PATTERN.matcher(text).replaceAll(found -> Matcher.quoteReplacement(replacement.apply(of(found))));
    }

    /** Markdown's parser would split a formula at the end of each of its lines. */
    public static String onOneLine(String markdown) {
        return replaceAll(markdown, found -> new MarkedFormula(found.tex.replace('\n', ' '), found.display).marked());
    }

    /** Puts a picture in the place of each formula of a page. It is measured in letters, so it follows the text. */
    public static String onPaper(String html) {
        return replaceAll(html, marked -> marked.formula().map(marked::picture).orElseGet(marked::typedAsHtml));
    }

    /** It has as many lines as the formula, so that the lines after it keep their numbers. */
    public String marked() {
        return (display ? DISPLAY : INLINE)
                + SIGN.matcher(tex)
                        .replaceAll(
                                sign -> "%%%02X".formatted((int) sign.group().charAt(0)))
                + END;
    }

    /** As its author wrote it. */
    public String typed() {
        return display ? "$$" + tex + "$$" : "$" + tex + "$";
    }

    public String typedAsHtml() {
        return StringEscapeUtils.escapeHtml4(typed());
    }

    /** Empty if it is refused. A lesson's never is by now, but a file of progress may have been edited. */
    public Optional<Formula> formula() {
        try {
            return Optional.of(Formula.of(tex, display));
        } catch (BadInputException refused) {
            return Optional.empty();
        }
    }

    private String picture(Formula formula) {
        int width = (int) Math.ceil(formula.width(PRINT_SIZE));
        int above = (int) Math.ceil(formula.ascent(PRINT_SIZE));
        int below = (int) Math.ceil(formula.descent(PRINT_SIZE));
        BufferedImage image = new BufferedImage(width, above + below, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        formula.paint(g, 0, above, PRINT_SIZE, Worksheet.PAPER.palette().text);
        g.dispose();
        return String.format(
                Locale.ROOT,
                "<img alt=\"%s\" style=\"width: %.3fem; max-height: none; %s\" src=\"data:image/png;base64,%s\">",
                StringEscapeUtils.escapeHtml4(tex.strip()),
                (double) width / PRINT_SIZE,
                display
                        ? "display: block; margin: 0.6em auto"
                        : String.format(Locale.ROOT, "vertical-align: %.3fem", (double) -below / PRINT_SIZE),
                Base64.getEncoder().encodeToString(Images.png(image)));
    }
}
