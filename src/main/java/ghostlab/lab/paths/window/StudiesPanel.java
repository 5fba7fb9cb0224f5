package ghostlab.lab.paths.window;

import ghostlab.files.Names;
import ghostlab.files.Progress;
import ghostlab.kit.canvas.ChartView;
import ghostlab.kit.shell.Exports;
import ghostlab.kit.shell.PictureDialog;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.study.MethodStudy;
import ghostlab.lab.paths.study.QuerySets;
import ghostlab.lab.paths.study.Studies;
import ghostlab.lab.paths.study.Study;
import ghostlab.lab.paths.study.StudyChart;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.problem.Query;
import java.awt.event.ItemEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Charts of the panes' algorithms over many queries. */
final class StudiesPanel {
    enum Source {
        SAMPLE,
        ALL_PAIRS,
        SCENARIOS,
        THIS_QUERY
    }

    private final PathSession lab;
    private final JPanel card = Widgets.card("insets 10, wrap, gap 8", "[grow,fill]", "[][grow,fill][]");
    private final JComboBox<Study.Kind> kind =
            Widgets.combo("study.kind", List.of(Study.Kind.values()), each -> Words.about("study.title", each));
    private final JComboBox<Source> source = Widgets.combo("study.source", List.of(Source.values()), Words::name);
    private final JComboBox<MazeKind> mazes = Widgets.combo("generate.kind", List.of(MazeKind.values()), Words::name);
    private final JSpinner count = Widgets.spinner("study.count", 500, 1, QuerySets.MAX_QUERIES);
    private final JSpinner seed = Widgets.spinner("new.seed", 1, 0, 999_999);
    private final ChartView chart = new ChartView("study.chart");
    private @Nullable Path scenarios;
    private @Nullable Study study;

    StudiesPanel(PathSession lab) {
        this.lab = lab;
        JPanel controls = Widgets.panel("insets 0, gap 6", "");
        Stream.of(kind, source, mazes).forEach(combo -> controls.add(combo, "wmin 60"));
        controls.add(count, "w 84!");
        controls.add(Widgets.quiet("new.seed"));
        controls.add(seed, "w 70!");
        controls.add(Widgets.styled(Widgets.button(new UiAction("run-study", this::run)), "primary"));
        card.add(controls, "w 0");
        card.add(chart);
        card.add(
                Widgets.button(new UiAction(
                        "export-chart",
                        () -> PictureDialog.show(card, Names.of(Widgets.chosen(kind)), ChartView.subjectsIn(chart)))),
                "split 2, growx 0");
        card.add(Widgets.button(new UiAction("export-csv", this::export)), "growx 0, gapright push");
        lab.observe(ChangeDetector.whenChanged(
                () -> List.of(
                        lab.scene().problem().moves(),
                        lab.scene().convention(),
                        lab.scene().options()),
                this::runSoon));
        Stream.of(kind, source, mazes)
                .forEach(combo -> combo.addItemListener(change -> {
                    if (change.getStateChange() == ItemEvent.SELECTED) {
                        runSoon();
                    }
                }));
    }

    /** After the menu or list that asked for it has closed. */
    private void runSoon() {
        if (card.isShowing()) {
            SwingUtilities.invokeLater(() -> Dialogs.guard(this::run));
        }
    }

    JComponent component() {
        return card;
    }

    /** A scenario file that was opened with its map, or null for a maze that came without one. */
    void useScenarios(@Nullable Path file) {
        scenarios = file;
        source.setSelectedItem(file == null ? Source.SAMPLE : Source.SCENARIOS);
    }

    void run() {
        if (!(lab.scene().instance() instanceof Query)) {
            return;
        }
        Study.Kind wanted = Widgets.chosen(kind);
        Source from = Widgets.chosen(source);
        boolean growth = wanted == Study.Kind.GROWTH;
        source.setVisible(!growth);
        mazes.setVisible(growth);
        count.setVisible(!growth && from == Source.SAMPLE);
        if (!growth && from == Source.SCENARIOS && scenarios == null) {
            FileDialogs.chooseToOpen(card, "Source.scenarios", false).forEach(file -> scenarios = file);
        }
        Path file = scenarios;
        scenarios = null;
        if (growth || from != Source.SCENARIOS || file != null) {
            Job.run(card, "job.searching", work(wanted, from, file)).ifPresent(done -> {
                study = done;
                chart.show(look -> StudyChart.of(done, look));
            });
        }
        // Kept only once it has been read, so that a wrong file is asked for again.
        scenarios = file;
    }

    private Function<Progress, Study> work(Study.Kind wanted, Source from, @Nullable Path file) {
        PathScene scene = lab.scene();
        MazeKind mazeKind = Widgets.chosen(mazes);
        int size = Widgets.number(count);
        int dice = Widgets.number(seed);
        return progress -> {
            if (wanted == Study.Kind.GROWTH) {
                return Studies.growth(scene, mazeKind, dice, progress);
            }
            List<String> notes = new ArrayList<>();
            List<Query> queries = switch (from) {
                case SAMPLE -> QuerySets.sample(scene.query(), size, dice);
                case ALL_PAIRS -> QuerySets.allPairs(scene.query());
                case SCENARIOS ->
                    QuerySets.of(
                            ScenarioReader.read(
                                    Objects.requireNonNull(file), scene.query().grid(), notes::add),
                            scene.query());
                case THIS_QUERY -> List.of(scene.query());
            };
            String described = Words.about(
                            "study.from",
                            from,
                            queries.size(),
                            scene.maze().name(),
                            Integer.toString(dice),
                            file == null ? "" : file.getFileName())
                    + notes.stream().map(note -> " (" + note + ")").collect(Collectors.joining());
            return switch (wanted) {
                case EXPANSIONS -> Studies.expansions(scene, queries, described, progress);
                case METHODS -> MethodStudy.of(scene, queries, described, progress);
                case SHARE -> Studies.share(scene, queries, described, progress);
                default -> Studies.openList(scene, queries, described, progress);
            };
        };
    }

    private void export() {
        Study done = study;
        if (done != null) {
            Exports.saveCsv(card, Names.of(done.kind()), done.columns(), done.rows());
        }
    }
}
