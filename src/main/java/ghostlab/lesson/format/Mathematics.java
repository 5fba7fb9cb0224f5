package ghostlab.lesson.format;

import ghostlab.files.BadInputException;
import ghostlab.files.KeyedLine;
import ghostlab.files.Names;
import ghostlab.kit.draw.Formula;
import ghostlab.kit.export.MarkedFormula;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Finds the formulas of a lesson, and marks them if its format has mathematics. In format 1 a dollar sign is only that. */
final class Mathematics {
    /** The first format with mathematics. */
    static final int FORMAT = 2;

    private static final int MAX_FORMULAS = 500;

    /** In all the formulas together. The window waits while they are laid out. */
    private static final int MAX_CHARACTERS = 20_000;

    /** Stands for each character that no formula may hold or cross. */
    private static final char HIDDEN = '\0';

    private static final Pattern SWITCH =
            Pattern.compile("(?im)^\\h*format\\h*:\\h*" + FORMAT + "(\\h+#(\\h.*)?)?\\h*$");
    private static final Pattern QUESTION_WORDS =
            Pattern.compile("(?i)\\h*(?:text|right|wrong|because)\\h*:(.*?)(\\h#(\\h.*)?)?");
    private static final Pattern STRAY = Pattern.compile("(?<![\\w:\\\\])\\\\(?:\\(|[A-Za-z]{2,})");
    private static final Pattern DOLLARS = Pattern.compile("\\\\.|\\$\\$?");
    private static final Pattern DISPLAY_END = Pattern.compile("\\\\.|\\$\\$|\0|\n[\\h>]*+\n");

    /** A formula in a sentence may go on to the next line, but not into the next item or row. */
    private static final Pattern INLINE_END = Pattern.compile("\\\\.|[$\0]|\n[\\h>]*+(?:[\n|#]|[-+*] |\\d+[.)] )");

    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(20)
            .build();

    /** From the first dollar sign to just after the last. A {@code $$} that is never closed has no formula. */
    private record Found(int start, int end, @Nullable MarkedFormula formula) {}

    private final String source;
    private final String text;

    /** The text with its code and its settings hidden. */
    private final char[] prose;

    private boolean switchedOn;

    Mathematics(String source, String lesson) {
        this.source = source;
        text = lesson.replaceAll("\r\n?", "\n");
        prose = text.toCharArray();
        if (text.contains("$")) {
            PARSER.parse(text).accept(new Hider());
        }
    }

    /** The lesson with each formula checked and marked, on the lines that it had. */
    String marked() {
        if (!switchedOn) {
            return text;
        }
        StringBuilder marked = new StringBuilder();
        int done = 0;
        int count = 0;
        int characters = 0;
        for (Found found : find()) {
            characters += found.end - found.start;
            try {
                if (++count > MAX_FORMULAS || characters > MAX_CHARACTERS) {
                    throw new BadInputException(
                            "past the limit of 500 formulas, or 20,000 characters of them, for a lesson");
                }
                marked.append(text, done, found.start).append(checked(found));
            } catch (BadInputException refusal) {
                throw BadInputException.atLine(source, lineOf(found), refusal.getMessage());
            }
            done = found.end;
        }
        return marked.append(text, done, text.length()).toString();
    }

    private static String checked(Found found) {
        MarkedFormula formula = found.formula;
        if (formula == null) {
            throw new BadInputException("this $$ is never closed; for a dollar sign, write \\$");
        }
        if (formula.tex().contains("](=")) {
            throw new BadInputException("a checked figure cannot be inside a formula; put it after the closing $");
        }
        Formula.of(formula.tex(), formula.display());
        return formula.marked();
    }

    /** About the first thing that looks like a formula but will be shown as it was typed. */
    Optional<String> advice() {
        return misplaced().or(() -> switchedOn ? stray() : Optional.empty());
    }

    /** A command of TeX that is outside every formula, as when it is written between \( and \). */
    private Optional<String> stray() {
        char[] outside = prose.clone();
        find().forEach(found -> Arrays.fill(outside, found.start, found.end, HIDDEN));
        return STRAY.matcher(new String(outside))
                .results()
                .findFirst()
                .map(
                        stray -> "line " + lineOf(new Found(stray.start(), stray.end(), null)) + ": "
                                + Names.quote(stray.group())
                                + " is outside any formula, and is shown as it is typed; write $...$, with no space just inside the signs and no other $ between them");
    }

    private Optional<String> misplaced() {
        return find().stream()
                .filter(found -> found.formula != null
                        && (!switchedOn || lineBefore(found.start).matches(" *##? .*")))
                .findFirst()
                .map(found -> "line " + lineOf(found) + ": "
                        + Names.quote(text.substring(found.start, found.end).replace('\n', ' '))
                        + (switchedOn
                                ? " is in a title, where it is shown as it is typed"
                                : " looks like a formula, but is shown as it is typed; for mathematics, write 'format: "
                                        + FORMAT + "' in the first scene"));
    }

    private int lineOf(Found found) {
        return (int) text.chars()
                        .limit(found.start)
                        .filter(each -> each == '\n')
                        .count()
                + 1;
    }

    private String lineBefore(int place) {
        return text.substring(text.lastIndexOf('\n', place) + 1, place);
    }

    /** Stops at one more than the limit. */
    private List<Found> find() {
        String visible = new String(prose);
        List<Found> all = new ArrayList<>();
        Matcher opening = DOLLARS.matcher(visible);
        int from = 0;
        while (all.size() <= MAX_FORMULAS && opening.find(from)) {
            Optional<Found> found = opening.group().startsWith("$")
                    ? close(visible, opening.start(), opening.group())
                    : Optional.empty();
            found.ifPresent(all::add);
            from = found.map(Found::end).orElse(opening.end());
        }
        return all;
    }

    private Optional<Found> close(String visible, int start, String dollars) {
        boolean display = dollars.length() == 2;
        int inside = start + dollars.length();
        Optional<Integer> closing = (display ? DISPLAY_END : INLINE_END)
                .matcher(visible)
                .region(inside, visible.length())
                .results()
                .filter(stop -> !stop.group().startsWith("\\"))
                .findFirst()
                .filter(stop -> stop.group().equals(dollars))
                .map(stop -> stop.start());
        if (closing.isEmpty()) {
            return display ? Optional.of(new Found(start, inside, null)) : Optional.empty();
        }
        int end = closing.get() + dollars.length();
        String tex = text.substring(inside, closing.get());
        // Pandoc's rule, by which "$5 and $10" and "$5-$10" are prices.
        if (!display && (!tex.equals(tex.strip()) || (end < text.length() && Character.isDigit(text.charAt(end))))) {
            return Optional.empty();
        }
        boolean quoted = tex.contains("\n") && lineBefore(start).stripLeading().startsWith(">");
        return Optional.of(
                new Found(start, end, new MarkedFormula(quoted ? tex.replaceAll("\n[\\h>]*>", "\n") : tex, display)));
    }

    /** Hides all code, apart from the words of questions, and notices the line that switches mathematics on. */
    private final class Hider extends AbstractVisitor {
        @Override
        public void visit(Code code) {
            hide(code);
        }

        @Override
        public void visit(IndentedCodeBlock block) {
            hide(block);
        }

        @Override
        public void visit(FencedCodeBlock block) {
            hide(block);
            String kind = KeyedLine.words(block.getInfo().toLowerCase(Locale.ROOT)).stream()
                    .findFirst()
                    .orElse("");
            if (!(block.getParent() instanceof org.commonmark.node.Document)) {
                return;
            }
            switchedOn |= kind.matches("scene|question")
                    && SWITCH.matcher(block.getLiteral()).find();
            if (kind.equals("question")) {
                block.getSourceSpans().forEach(this::showWords);
            }
        }

        private void showWords(SourceSpan line) {
            Matcher words =
                    QUESTION_WORDS.matcher(text).region(line.getInputIndex(), line.getInputIndex() + line.getLength());
            if (words.matches()) {
                // They are Markdown too, and may have code of their own.
                text.getChars(words.start(1), words.end(1), prose, words.start(1));
                PARSER.parse(words.group(1)).accept(new AbstractVisitor() {
                    @Override
                    public void visit(Code code) {
                        hide(code, words.start(1));
                    }
                });
            }
        }

        private void hide(Node code) {
            hide(code, 0);
        }

        private void hide(Node code, int offset) {
            for (SourceSpan span : code.getSourceSpans()) {
                int start = offset + span.getInputIndex();
                Arrays.fill(prose, start, start + span.getLength(), HIDDEN);
            }
        }
    }
}
