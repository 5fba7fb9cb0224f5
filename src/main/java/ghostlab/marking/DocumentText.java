package ghostlab.marking;

import ghostlab.files.BadInputException;
import ghostlab.files.TextFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.text.BadLocationException;
import javax.swing.text.Document;
import javax.swing.text.rtf.RTFEditorKit;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** The text of a file that a student hands in: plain text, a web page or RTF. A table's row becomes a line with tabs. */
public final class DocumentText {
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?is).*\\.(pdf|docx?|odt|pages|xlsx?|ods|numbers|pptx?|png|jpe?g|gif|heic|webp|tiff?|bmp|zip|rar|7z)");
    private static final Pattern PAGE = Pattern.compile("(?i)</(?:html|body|div|p|pre|table|ol|ul)>|<br ?/?>");

    private DocumentText() {}

    public static String read(Path file) {
        Matcher kind = NOT_TEXT.matcher(file.toString());
        if (kind.matches()) {
            throw new BadInputException(
                    file + ": GhostLab cannot read a ." + kind.group(1) + " file, so a person must open it");
        }
        String text = TextFiles.read(file);
        if (text.startsWith("{\\rtf")) {
            return Rtf.text(file, text);
        }
        return file.toString().matches("(?is).*\\.html?") || PAGE.matcher(text).find() ? pageText(text) : text;
    }

    private static String pageText(String html) {
        Element body = Jsoup.parse(html).body();
        body.select("s, del, strike, [style*=line-through]").remove();
        for (Element row : body.select("tr:not(:has(tr))")) {
            row.replaceWith(new TextNode(
                    row.children().stream().map(Element::text).collect(Collectors.joining("\t", "\n", "\n"))));
        }
        body.select("p, div, li, pre, h1, h2, h3, h4, h5, h6")
                .forEach(block -> block.prependText("\n").appendText("\n"));
        return body.wholeText();
    }

    /** A class of its own, so that only an RTF file loads the JDK's reader, which is part of Swing. */
    private static final class Rtf {
        static String text(Path file, String rtf) {
            if (Pattern.compile("\\\\strike(?!0)").matcher(rtf).find()) {
                throw new BadInputException(file + ": some of its text is crossed out, so a person must open it");
            }
            // The reader drops these marks, which would join the words on either side.
            String marked =
                    rtf.replaceAll("\\\\cell(?![a-z])", "\\\\tab").replaceAll("\\\\(?:row|line)(?![a-z])", "\\\\par");
            RTFEditorKit kit = new RTFEditorKit();
            Document document = kit.createDefaultDocument();
            try {
                kit.read(new StringReader(marked), document, 0);
                return document.getText(0, document.getLength()).replace('\u2028', '\n');
            } catch (IOException | BadLocationException | RuntimeException damaged) {
                throw new BadInputException(file + ": this RTF file is damaged", damaged);
            }
        }
    }
}
