package ghostlab.lab.paths.window;

import ghostlab.kit.canvas.FrontierView;
import ghostlab.kit.canvas.StepNotes;
import ghostlab.kit.canvas.StepSlide;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Details;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.TraceTable;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** Beside a board: the step with its pseudo-code and frontier, the search tree, the trace table, or the path and order. */
final class DetailsPanel {
    private static final int TABLE_ROWS_SHOWN = 40;
    private static final int TABLE_TILES_SHOWN = 12;

    private static final int NAMES_SHOWN = 300;
    private static final int NAMES_ON_A_SLIDE = 40;
    private static final String SLIDE = "slide";

    private final PathSession lab;
    private final int pane;
    private final CardLayout cards = new CardLayout();
    private final JPanel panel = new JPanel(cards);
    private final TextPanel notes = page(
            "search.notes",
            (writer, step) -> StepNotes.sentence(writer, step, writer.width > writer.look.px(380) ? 2 : 3));
    private final TextPanel code = page("search.notes", this::writeCode);
    private final TextPanel table = page("Details.table", this::writeTable);
    private final TextPanel headings = page("Details.table-headings", DetailsPanel::writeHeadings);
    private final TextPanel order = page("Details.order", DetailsPanel::writeOrder);
    private final SearchTreeView tree;
    private final TextPanel treeCaption;
    private final FrontierView frontier;
    private final JPanel steps = Widgets.panel("insets 0, gap 8 4, wrap 2", "[grow,fill,sg][grow,fill,sg]");
    private final StepSlide slide;
    private final ChangeDetector arrangedFor = new ChangeDetector();
    /** Null while the details are withheld. */
    private @Nullable SearchStep shown;

    private boolean wholeCode;

    DetailsPanel(PathSession lab, int pane) {
        this.lab = lab;
        this.pane = pane;
        frontier = new FrontierView(lab::highlight);
        slide = new StepSlide(lab::highlight);
        panel.add(slide, SLIDE);
        tree = new SearchTreeView(lab);
        treeCaption = new TextPanel("Details.tree", writer -> writer.aside(tree.caption()));
        JPanel treePage = Widgets.panel("insets 0, wrap, gap 2", "[grow,fill]", "[grow,fill][]");
        treePage.add(tree, "h 0");
        treePage.add(treeCaption);
        panel.add(Widgets.scrolling(Widgets.narrow(steps)), Details.STEPS.name());
        panel.add(treePage, Details.TREE.name());
        Widgets.whenResized(panel, this::arrangeSteps);
        panel.add(Widgets.scrolling(order), Details.ORDER.name());
        panel.add(new TextPanel("why.locked", writer -> writer.aside(Words.of("why.locked"))), Details.NONE.name());
        JScrollPane rows = Widgets.scrolling(table);
        JPanel header = new JPanel(new BorderLayout());
        header.add(headings);
        rows.setColumnHeaderView(header);
        panel.add(rows, Details.TABLE.name());
        Widgets.whenResized(table, () -> table.scrollRectToVisible(new Rectangle(0, table.getHeight() - 1, 1, 1)));
    }

    JComponent component() {
        return panel;
    }

    void refresh(Details details, StepSlide.Code codeOnSlide) {
        SearchStep step = lab.frame(pane).details();
        boolean isSlide =
                step != null && details == Details.STEPS && Theme.look().projector();
        cards.show(panel, isSlide ? SLIDE : (step == null ? Details.NONE : details).name());
        slide.show(isSlide ? step : null, lab.highlight(), codeOnSlide);
        frontier.show(step, lab.highlight());
        arrangeSteps();
        if (step != null && details == Details.TREE) {
            tree.show(step);
            treeCaption.repaint();
        }
        if (!Objects.equals(step, shown)) {
            shown = step;
            notes.repaint();
            code.repaint();
            table.repaint();
            headings.repaint();
            order.repaint();
        }
    }

    /** The code and the frontier stand side by side where there is room. In a small pane only the running code shows. */
    private void arrangeSteps() {
        boolean wide = panel.getWidth() > Theme.look().px(440);
        wholeCode = panel.getHeight() > Theme.look().px(wide ? 190 : 330);
        if (arrangedFor.changed(wide, wholeCode)) {
            steps.removeAll();
            steps.add(notes, "span, w 0");
            steps.add(code, wide ? "top, w 0" : "span, w 0");
            steps.add(frontier.component(), wide ? "top, w 0" : "span, w 0");
            steps.revalidate();
        }
    }

    private TextPanel page(String key, BiConsumer<TextWriter, SearchStep> content) {
        return new TextPanel(key, writer -> Optional.ofNullable(shown).ifPresent(step -> content.accept(writer, step)));
    }

    private void writeCode(TextWriter writer, SearchStep step) {
        StepNotes.code(writer, step, wholeCode);
    }

    private static void writeOrder(TextWriter writer, SearchStep step) {
        Trace trace = step.trace();
        int[] path = step.isFinished() ? trace.path() : new int[0];
        writer.subheading(Words.of("lab.path"))
                .paragraph(names(
                        trace,
                        path.length,
                        at -> ConfiguredSearch.of(trace)
                                .placeName(trace.problem().place(path[at]))));
        writer.subheading(Words.of("lab.order"))
                .paragraph(names(trace, step.expanded(), at -> trace.problem().name(trace.stateTakenBy(at))));
    }

    private static String names(Trace trace, int count, IntFunction<String> nameAt) {
        int most = Theme.look().projector() ? NAMES_ON_A_SLIDE : NAMES_SHOWN;
        String names = IntStream.range(0, Math.min(count, most))
                .mapToObj(nameAt)
                .collect(Collectors.joining(trace.problem().noun() == Problem.Noun.TILE ? " " : ", "));
        return count == 0
                ? Words.of("lab.no-path-yet")
                : count > most ? names + " " + Words.of("frontier.more", count - most) : names;
    }

    private static int[] narrowColumns(Look look, SearchStep step) {
        return new int[] {look.px(38), look.px(step.trace().problem().noun() == Problem.Noun.TILE ? 64 : 84)};
    }

    private static void writeHeadings(TextWriter writer, SearchStep step) {
        Algorithm algorithm = step.trace().strategy().algorithm();
        writer.columns(
                TraceTable.columns(algorithm), narrowColumns(writer.look, step), writer.look.palette().quiet, null);
    }

    /** A slide has as many of the last rows as fit. */
    private void writeTable(TextWriter writer, SearchStep step) {
        Trace trace = step.trace();
        int last = step.isFinished() ? TraceTable.rowCount(trace) - 1 : step.position() / 2;
        int first = Math.max(0, last + 1 - (trace.expansions() > TraceTable.MAX_ROWS ? 3 : TABLE_ROWS_SHOWN));
        int room = table.getParent().getHeight();
        for (int row = last; row >= first && writer.look.projector(); row--) {
            int measured = row;
            room -= TextWriter.measure(trial -> writeRow(trial, step, measured), writer.width, writer.look);
            first = room < 0 ? Math.min(last, row + 1) : first;
        }
        IntStream.rangeClosed(first, last).forEach(row -> writeRow(writer, step, row));
    }

    private static void writeRow(TextWriter writer, SearchStep step, int row) {
        Palette palette = writer.look.palette();
        List<String> cells = TraceTable.row(step.trace(), row, TABLE_TILES_SHOWN);
        writer.columns(cells, narrowColumns(writer.look, step), palette.text, row % 2 == 0 ? palette.window : null);
    }
}
