package ghostlab.lesson.slides;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Formula;
import ghostlab.kit.export.MarkedFormula;
import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Breaks what is inside a paragraph into pieces, and sets them in lines. */
final class Lines {
    /** A tile such as (6, 5) is kept whole, and a sum is not broken before a sign. */
    private static final Pattern SPACE = Pattern.compile("(?<!\\(-?\\d{1,4},) (?![=+] )");

    private final int width;
    private final Color ink;
    private final double space;
    private final List<Row> rows = new ArrayList<>();
    private final List<Piece> line = new ArrayList<>();

    /** Pieces with no space between them, which go on one line together. */
    private final List<Piece> word = new ArrayList<>();

    private final Font usual;

    private Lines(Font usual, Color ink, int width) {
        this.usual = usual;
        this.ink = ink;
        this.width = width;
        space = new TextPiece(" ", usual, ink).width();
    }

    static List<Row> of(Node paragraph, Font font, Color ink, int width) {
        Lines lines = new Lines(font, ink, width);
        lines.addChildren(paragraph, font);
        lines.endWord();
        lines.endLine();
        return lines.rows;
    }

    /** The one place where a kind of inline Markdown becomes {@link Piece}s. Links and pictures give their words. */
    private void add(Node inline, Font font) {
        if (inline instanceof Text text) {
            addProse(text.getLiteral(), font);
        } else if (inline instanceof HtmlInline html) {
            addText(html.getLiteral(), font);
        } else if (inline instanceof Code code) {
            addText(code.getLiteral(), Fonts.mono(font.getSize2D() * 0.92));
        } else if (inline instanceof SoftLineBreak) {
            endWord();
        } else if (inline instanceof HardLineBreak) {
            endWord();
            endLine();
        } else if (inline instanceof StrongEmphasis) {
            addChildren(inline, Fonts.bold(font.getSize2D()));
        } else {
            addChildren(inline, inline instanceof Emphasis ? font.deriveFont(Font.ITALIC) : font);
        }
    }

    private void addChildren(Node parent, Font font) {
        SlideText.childrenOf(parent).forEach(child -> add(child, font));
    }

    private void addProse(String text, Font font) {
        int done = 0;
        for (MatchResult found : MarkedFormula.PATTERN.matcher(text).results().toList()) {
            addText(text.substring(done, found.start()), font);
            MarkedFormula marked = MarkedFormula.of(found);
            marked.formula()
                    .ifPresentOrElse(
                            formula -> addFormula(formula, marked.display(), font),
                            () -> addText(marked.typed(), font));
            done = found.end();
        }
        addText(text.substring(done), font);
    }

    /** One that is wider than the line shrinks. A displayed one has a line to itself, and stands in its middle. */
    private void addFormula(Formula formula, boolean display, Font font) {
        Piece piece = new FormulaPiece(formula, Math.min(font.getSize2D(), width / formula.width(1)), ink);
        if (!display) {
            word.add(piece);
            return;
        }
        endWord();
        endLine();
        line.add(piece);
        endLine();
        rows.add(rows.remove(rows.size() - 1).indented((width - piece.width()) / 2));
    }

    /** What is too long for any line, as a sentence in Chinese is, is broken where its script allows. */
    private void addText(String text, Font font) {
        List<String> parts = Stream.of(SPACE.split(text, -1))
                .flatMap(part -> Draw.wrap(part, font, width).stream())
                .toList();

        for (int at = 0; at < parts.size(); at++) {
            if (at > 0) {
                endWord();
            }
            if (!parts.get(at).isEmpty()) {
                word.add(new TextPiece(parts.get(at), font, ink));
            }
        }
    }

    private void endWord() {
        if (word.isEmpty()) {
            return;
        }
        if (widthOf(line) + space + widthOf(word) > width) {
            endLine();
        }
        if (!line.isEmpty()) {
            line.add(new TextPiece(" ", usual, ink));
        }
        for (Piece piece : word) {
            if (widthOf(line) + piece.width() > width) {
                endLine();
            }
            line.add(piece);
        }
        word.clear();
    }

    private void endLine() {
        if (line.isEmpty()) {
            return;
        }
        List<Piece> pieces = List.copyOf(line);
        line.clear();
        double ascent = pieces.stream().mapToDouble(Piece::ascent).max().orElseThrow();
        double descent = pieces.stream().mapToDouble(Piece::descent).max().orElseThrow();
        rows.add(new Row(ascent + descent, g -> {
            double x = 0;
            for (Piece piece : pieces) {
                piece.paint(g, x, ascent);
                x += piece.width();
            }
        }));
    }

    private static double widthOf(List<Piece> pieces) {
        return pieces.stream().mapToDouble(Piece::width).sum();
    }
}
