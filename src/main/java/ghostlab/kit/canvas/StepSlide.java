package ghostlab.kit.canvas;

import ghostlab.kit.draw.Look;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.words.PseudoCode;
import ghostlab.kit.words.SearchWords;
import ghostlab.search.Problem;
import ghostlab.search.trace.SearchStep;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A step of a search on a slide, where nothing scrolls: the head of the frontier, the sentence and, if asked for, the pseudo-code. */
public final class StepSlide extends JPanel {
    /** How much of the pseudo-code to show. */
    public enum Code {
        NONE,
        /** All of it if the frontier and the sentence fit too, and otherwise the lines that are running. */
        AS_FITS,
        WHOLE
    }

    /** A place that is this wide, in points, and too low for one column has two. */
    private static final int TWO_COLUMNS = 380;

    private static final int LINES_KEPT = 3;

    private final FrontierView frontier;
    private final TextPanel sentence = new TextPanel("search.notes", this::writeSentence);
    private final TextPanel code = new TextPanel("action.show-code", this::writeCode);
    private @Nullable SearchStep step;
    private Code wanted = Code.NONE;
    private boolean wholeCode;

    /** {@code light} is given the tile or node that is pointed at, or -1. */
    public StepSlide(IntConsumer light) {
        super(null);
        setOpaque(false);
        frontier = FrontierView.fitted(light);
        Stream.of(frontier.component(), sentence, code).forEach(this::add);
    }

    public void show(@Nullable SearchStep next, int highlight, Code withCode) {
        frontier.show(next, highlight);
        if (!Objects.equals(next, step) || withCode != wanted) {
            step = next;
            wanted = withCode;
            doLayout();
            repaint();
        }
    }

    private void writeSentence(TextWriter writer) {
        Optional.ofNullable(step).ifPresent(shown -> writer.paragraph(SearchWords.sentence(shown)));
    }

    private void writeCode(TextWriter writer) {
        Optional.ofNullable(step).ifPresent(shown -> StepNotes.code(writer, shown, wholeCode));
    }

    /** The frontier takes what the words leave. Where that is too little, a graph's is kept and a maze's gives way. */
    @Override
    public void doLayout() {
        SearchStep shown = step;
        if (shown == null || getWidth() <= 0) {
            return;
        }
        Look look = Theme.look();
        int gap = look.px(6);
        int line = TextWriter.lineHeight(look.body());
        boolean twoColumns = getWidth() >= look.px(TWO_COLUMNS) && getHeight() < look.px(260);
        int width = twoColumns ? (getWidth() - 2 * gap) / 2 : getWidth();
        int left = getWidth() - width;
        int least = twoColumns ? 0 : FrontierView.heightFor(1, shown, look) + gap;
        boolean keepsFrontier = shown.trace().problem().noun() == Problem.Noun.NODE;
        int room = getHeight() - (keepsFrontier ? least : 0);
        // Short sentences take as much room as usual ones, so that the frontier keeps its length from step to step.
        int words = Math.min(room, Math.max(LINES_KEPT * line, TextWriter.measure(this::writeSentence, width, look)));
        int row = TextWriter.lineHeight(look.digits()) + look.px(1);
        int lines = PseudoCode.of(shown).lines().size();
        boolean showsCode = wanted != Code.NONE;
        wholeCode = lines * row + gap <= (wanted == Code.WHOLE ? room : getHeight() - least - words);
        int codeHeight = showsCode ? (wholeCode ? lines : 2) * row + gap : 0;
        words = room - codeHeight < words * 3 / 4 ? 0 : Math.min(words, room - codeHeight);
        int above = getHeight() - words - codeHeight;
        frontier.component().setVisible(above >= least);
        frontier.component().setBounds(0, 0, width, twoColumns ? getHeight() : above - gap);
        int top = twoColumns || above < least ? 0 : above;
        code.setVisible(showsCode);
        code.setBounds(left, top, width, Math.max(0, codeHeight - gap));
        sentence.setVisible(words >= line);
        sentence.setBounds(left, top + codeHeight, width, twoColumns ? getHeight() - codeHeight : words);
    }
}
