package ghostlab.lab.paths.window;

import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.kit.canvas.InteractiveCanvas;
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
import java.awt.Dimension;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One algorithm's corner of the lab: its choosers, its counters, its board and its details. */
final class PathPane extends JPanel {
    private final MazeBoard maze;
    private final GraphBoard graph;

    private final PathSession lab;
    private final int index;
    private final JButton algorithm;
    private final JButton settings;
    private final TextPanel counters = new TextPanel("lab.counters", this::writeCounters);
    private final DetailsPanel details;
    private Details showing = Details.NONE;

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
        Stream.of(algorithm, settings, counters, maze, graph, details.component())
                .forEach(this::add);
    }

    InteractiveCanvas board() {
        return lab.results().scene().isGraph() ? graph : maze;
    }

    void refresh(Details wanted) {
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
        showing = wanted;
        details.component()
                .setVisible(wanted != Details.NONE
                        && !lab.isSlow()
                        && !lab.results().hasFailed(lab.frame(index).step().trace()));
        if (wanted != Details.NONE) {
            details.refresh(wanted);
        }
        doLayout();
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

    private void writeCounters(TextWriter writer) {
        PathFrame frame = lab.frame(index);
        Palette palette = writer.look.palette();
        writer.paragraph(lab.isSlow() ? Words.of("lab.searching") : frame.counts());
        writer.write(
                lab.isSlow() ? "" : frame.remarks(),
                writer.look.body(),
                frame.warns() ? palette.warning : palette.good);
    }

    /** Room for the longest result of any pane, so that no board moves when a search ends. */
    private int countersHeight(int width, Look look) {
        int lines = lab.results().traces().stream()
                .map(trace -> new PathFrame(lab.results(), trace.finished()))
                .mapToInt(end -> Draw.wrap(end.counts() + "\n" + end.remarks(), look.body(), width)
                        .size())
                .max()
                .orElse(2);
        return lines * TextWriter.lineHeight(look.body());
    }

    /** The details go beside the board or under it, whichever leaves the tiles larger. */
    @Override
    public void doLayout() {
        Look look = Theme.look();
        int pad = look.px(6);
        int width = getWidth() - 2 * pad;
        Dimension first = algorithm.getPreferredSize();
        algorithm.setBounds(pad, look.px(3), Math.min(first.width, width), first.height);
        String inFull = Objects.requireNonNullElse(settings.getToolTipText(), "");
        settings.setText(Stream.of(inFull, inFull.split(";", 2)[0])
                .filter(text -> settings.getFontMetrics(settings.getFont()).stringWidth(text) + look.px(26)
                        <= width - first.width)
                .findFirst()
                .orElse(Words.of("lab.settings")));
        int settingsWidth = Math.max(0, Math.min(settings.getPreferredSize().width, width - first.width));
        settings.setBounds(pad + width - settingsWidth, algorithm.getY(), settingsWidth, first.height);
        counters.setBounds(pad * 2, algorithm.getY() + first.height, width - pad, countersHeight(width - pad, look));
        int top = counters.getY() + counters.getHeight() + look.px(3);
        int height = getHeight() - top - pad;
        int side = showing == Details.NONE
                ? 0
                : Math.min(width * 11 / 20, Math.max(look.px(245), (int)
                        (width * (showing == Details.STEPS ? 0.36 : 0.5))));
        int under = showing == Details.NONE
                ? 0
                : showing == Details.TREE
                        ? height * 11 / 20
                        : Math.min(
                                height * (look.projector() ? 8 : 9) / 20, Math.max(look.px(236), (int) (height * 0.4)));
        JComponent board = board();
        BiFunction<Integer, Integer, Double> tile = (across, down) -> Math.min(
                (double) across / extent.width, (double) (down - LegendStrip.height(lab, across)) / extent.height);
        if (under < look.px(110)
                || (side >= look.px(200) && tile.apply(width - side, height) >= tile.apply(width, height - under))) {
            board.setBounds(pad, top, Math.max(1, width - side), height);
            details.component().setBounds(pad * 2 + width - side, top, side - pad, height);
        } else {
            board.setBounds(pad, top, width, Math.max(1, height - under));
            details.component().setBounds(pad * 2, top + height - under + pad, width - 2 * pad, under - pad);
        }
        details.component().validate();
    }
}
