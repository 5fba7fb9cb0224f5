package ghostlab.lab.paths.window;

import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.canvas.StepSlide;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Details;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Cost;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import java.awt.Dimension;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One algorithm's corner of the lab: its choosers, its counters, its board and its details. */
final class PathPane extends JPanel {
    /**
     * @param code how much of the pseudo-code a slide has
     * @param race whether a card beside the panes has their counts and results
     */
    record Style(Details details, StepSlide.Code code, boolean race) {}

    private final MazeBoard maze;
    private final GraphBoard graph;

    private final PathSession lab;
    private final int index;
    private final JButton algorithm;
    private final JButton settings;
    private final TextPanel counters = new TextPanel("lab.counters", this::writeCounters);
    private final TextPanel head = new TextPanel("lab.counters", writer -> writer.paragraph(counts(frame())));
    private final DetailsPanel details;
    private Style style = new Style(Details.NONE, StepSlide.Code.NONE, false);

    /** Whether the counts stand in the row of the algorithm's name. */
    private boolean countsInHead;

    /** The board's proportions. A graph's are those that it was opened with, so that editing never rearranges the pane. */
    private Dimension extent = new Dimension(1, 1);

    PathPane(PathSession lab, int index, MazeBoard maze, GraphBoard graph) {
        super(null);
        this.lab = lab;
        this.index = index;
        this.maze = maze;
        this.graph = graph;
        PaneMenus menus = new PaneMenus(lab, index);
        algorithm = Widgets.styled(Widgets.dropDown("lab.algorithm", menus.algorithms()), "chooser");
        settings = Widgets.styled(Widgets.dropDown("lab.settings", menus.settings()), "link");
        details = new DetailsPanel(lab, index);
        Widgets.styled(this, "card");
        Stream.of(algorithm, settings, head, counters, maze, graph, details.component())
                .forEach(this::add);
    }

    InteractiveCanvas board() {
        return lab.results().scene().isGraph() ? graph : maze;
    }

    void refresh(Style wanted) {
        ConfiguredSearch search = lab.isSlow() && index < lab.scene().options().size()
                ? lab.scene().search(index)
                : ConfiguredSearch.of(lab.frame(index).step().trace());
        PathScene scene = lab.isSlow() ? lab.scene() : lab.results().scene();
        SearchOptions options =
                scene.options().get(Math.min(index, scene.options().size() - 1));
        String name = SearchWords.name(search.strategy().algorithm(), search);
        ProgramFile program = options.runsProgram() && lab.exercise() == null ? options.program() : null;
        algorithm.setText(
                program == null
                        ? name
                        : Words.of(
                                "program.pane." + Names.of(program.kind()), name, Names.shortened(program.name(), 24)));
        settings.setToolTipText(SearchWords.settings(search));
        // A pane that has been removed stays on show until the searches have caught up.
        boolean adjustable = !lab.isLocked() && index < lab.scene().options().size();
        algorithm.setEnabled(adjustable);
        settings.setEnabled(adjustable);
        style = wanted;
        if (style.details() != Details.NONE) {
            details.refresh(style.details(), style.code());
        }
        doLayout();
        head.repaint();
        counters.repaint();
        graph.refresh();
        maze.repaint();
    }

    /** Even in a pane that is not on show, since a board cannot paint the other kind of scene. */
    void showFittingBoard() {
        boolean isStale =
                lab.isSlow() && lab.results().scene().visit() != lab.scene().visit();
        graph.setVisible(lab.results().scene().isGraph());
        maze.setVisible(!lab.results().scene().isGraph() && !isStale);
    }

    void setExtent(Dimension proportions) {
        extent = proportions;
    }

    private PathFrame frame() {
        return lab.frame(index);
    }

    private String counts(PathFrame frame) {
        SearchStep step = frame.step();
        if (lab.isSlow() || !style.race()) {
            return lab.isSlow() ? Words.of("lab.searching") : frame.counts();
        }
        Outcome outcome = step.trace().outcome();
        if (!step.isFinished()) {
            return Words.of("race.open", step.openCount());
        }
        return outcome.found()
                ? Words.of("race.path", Cost.format(outcome.cost()))
                : outcome.gaveUp() ? "" : Words.of("race.none");
    }

    /** In a race the card has the results, and only a student's program has more to say. */
    private String remarks(PathFrame frame) {
        boolean hasProgram = lab.results().scene().options().stream().anyMatch(SearchOptions::runsProgram);
        return style.race() && !hasProgram ? "" : frame.remarks();
    }

    private void writeCounters(TextWriter writer) {
        PathFrame frame = frame();
        Palette palette = writer.look.palette();
        writer.paragraph(countsInHead ? "" : counts(frame));
        writer.write(
                lab.isSlow() ? "" : remarks(frame), writer.look.body(), frame.warns() ? palette.warning : palette.good);
    }

    private List<PathFrame> ends() {
        return lab.results().traces().stream()
                .map(trace -> new PathFrame(lab.results(), trace.finished()))
                .toList();
    }

    /** Room for the longest result of any pane, so that no board moves when a search ends. */
    private int countersHeight(int width, Look look) {
        ToIntFunction<String> lines = text -> text.isEmpty() && look.projector()
                ? 0
                : Draw.wrap(text, look.body(), width).size();
        int most = ends().stream()
                .mapToInt(end -> (countsInHead ? 0 : lines.applyAsInt(end.counts())) + lines.applyAsInt(remarks(end)))
                .max()
                .orElse(2);
        return most * TextWriter.lineHeight(look.body());
    }

    /** Places the name, the counts and the settings, and returns the height that they take. */
    private int placeHead(int pad, int width, Look look) {
        Dimension first = algorithm.getPreferredSize();
        algorithm.setBounds(pad, look.px(3), Math.min(first.width, width), first.height);
        int counts = style.race()
                ? look.px(112)
                : look.px(24)
                        + ends().stream()
                                .mapToInt(end -> Draw.width(end.counts(), look.body()))
                                .max()
                                .orElse(0);
        countsInHead = style.race() || (look.projector() && counts + look.px(240) <= width);
        int line = TextWriter.lineHeight(look.body());
        head.setVisible(countsInHead);
        head.setBounds(
                first.width + 2 * pad,
                algorithm.getY() + (first.height - line) / 2,
                Math.min(counts, width - first.width - pad),
                line);
        int room = width - first.width - (countsInHead ? counts + pad : 0);
        String inFull = Objects.requireNonNullElse(settings.getToolTipText(), "");
        settings.setText(Stream.of(inFull, inFull.split(";", 2)[0])
                .filter(text -> settings.getFontMetrics(settings.getFont()).stringWidth(text) + look.px(26) <= room)
                .findFirst()
                .orElse(Words.of("lab.settings")));
        int settingsWidth = Math.max(0, Math.min(settings.getPreferredSize().width, room));
        settings.setVisible(!countsInHead || settingsWidth == settings.getPreferredSize().width);
        settings.setBounds(pad + width - settingsWidth, algorithm.getY(), settingsWidth, first.height);
        counters.setBounds(pad * 2, algorithm.getY() + first.height, width - pad, countersHeight(width - pad, look));
        return counters.getY() + counters.getHeight() + look.px(style.race() ? 1 : 3);
    }

    @Override
    public void doLayout() {
        Look look = Theme.look();
        int pad = look.px(6);
        int width = getWidth() - 2 * pad;
        int top = placeHead(pad, width, look);
        int height = getHeight() - top - pad;
        PaneSplit split =
                new PaneSplit(new Dimension(width, height), extent, across -> LegendStrip.height(lab, across), look);
        boolean boardFirst =
                look.projector() && style.details() == Details.STEPS && style.code() == StepSlide.Code.NONE;
        PaneSplit.Share share = style.details() == Details.NONE
                ? PaneSplit.Share.NONE
                : boardFirst ? split.boardFirst(graph.isVisible()) : split.usual(style.details());
        board().setBounds(pad, top, Math.max(1, width - share.side()), Math.max(1, height - share.under()));
        JComponent beside = details.component();
        beside.setVisible(!share.equals(PaneSplit.Share.NONE)
                && !lab.isSlow()
                && !lab.results().hasFailed(frame().step().trace()));
        if (share.under() == 0) {
            beside.setBounds(pad * 2 + width - share.side(), top, share.side() - pad, height);
        } else {
            beside.setBounds(pad * 2, top + height - share.under() + pad, width - 2 * pad, share.under() - pad);
        }
        beside.validate();
    }
}
