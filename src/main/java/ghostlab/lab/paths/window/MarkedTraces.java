package ghostlab.lab.paths.window;

import ghostlab.kit.board.Overlay;
import ghostlab.kit.lab.window.ExerciseCard;
import ghostlab.kit.shell.Exports;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Tables;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Lens;
import ghostlab.lab.paths.model.Marking;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.SearchExercise;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Begins the exercise, and lists students' marked traces in its card. */
final class MarkedTraces {
    final ExerciseCard exercise;
    private final PathSession lab;
    private final JComponent card;
    private final JTable table = Tables.table("marks.title");
    private final Consumer<Boolean> showList;
    private List<Path> traces = List.of();
    private List<Marking> markings = List.of();

    /** The scene of the exercise on show. */
    private @Nullable PathScene practised;

    MarkedTraces(PathSession lab) {
        this.lab = lab;
        exercise = new ExerciseCard(lab, true);
        card = exercise.component();
        UiAction export = new UiAction("export-csv", () -> Exports.saveCsv(card, "marks", columns(), rows()));
        showList = exercise.addList(Widgets.scrolling(table), Widgets.button(export));
        Tables.onSelect(table, this::replay);
        lab.observe(this::followLab);
    }

    /** Choosing another algorithm for the same query starts the exercise or the marking again, rather than ending it. */
    private void followLab() {
        PathScene before = practised;
        PathScene now = lab.scene();
        practised = lab.exercise() == null ? null : now;

        if (before != null && now.instance().equals(before.instance()) && !now.searchesLike(before)) {
            SwingUtilities.invokeLater(() -> Dialogs.guard(markings.isEmpty() ? this::begin : this::markAgain));
        }
    }

    private void replay(int row) {
        PathScene scene = lab.scene();
        Marking marking = markings.get(row);
        Dialogs.guard(() -> Job.run(card, "job.marking", progress -> SearchExercise.of(scene, marking))
                .ifPresent(lab::setExercise));
    }

    void begin() {
        show(List.of());
    }

    /** Asks for trace files or a folder of them, and for their algorithm, which the first pane then takes. */
    void mark() {
        List<Path> chosen = FileDialogs.chooseToOpen(card.getParent(), "action.mark", true);
        List<Algorithm> markable =
                Stream.of(Algorithm.values()).filter(Algorithm::isMarkable).toList();
        JPanel form = Widgets.panel("insets 0, wrap 2, gapy 8", "[][grow,fill]");
        form.add(Widgets.label(Words.of("marks.which")), "span");
        JComboBox<Algorithm> algorithm = Widgets.row(
                form,
                Widgets.combo(
                        "marks.algorithm",
                        markable,
                        each -> SearchWords.name(each, lab.scene().search(0))));
        algorithm.setSelectedItem(lab.scene().options().get(0).algorithm());
        if (!chosen.isEmpty()) {
            Dialogs.form(card.getParent(), "action.mark", form, "ok", () -> {
                traces = chosen;
                lab.setExercise(null);
                lab.set(lab.scene().withFirst(Widgets.chosen(algorithm)));
                markAgain();
            });
        }
    }

    private void markAgain() {
        List<Path> files = traces;
        List<ConfiguredSearch> forms = lab.scene().formsToMark();
        Job.run(card.getParent(), "job.marking", progress -> Marking.ofAll(files, forms, progress))
                .ifPresent(this::show);
    }

    private void show(List<Marking> marked) {
        SearchExercise blank = lab.newExercise();
        int row = marked.size() == markings.size() ? Math.max(0, table.getSelectedRow()) : 0;
        table.clearSelection();
        markings = marked;

        lab.set(lab.scene()
                .with(Lens.NONE)
                .withOverlays(Overlay.switched(lab.scene().overlays(), Overlay.SETS, true)));
        lab.setExercise(blank);
        showList.accept(!marked.isEmpty());
        table.setModel(Tables.model(columns().subList(0, 3), rows()));
        Tables.fitColumns(table);
        if (!marked.isEmpty()) {
            table.setRowSelectionInterval(row, row);
        }
    }

    private static List<String> columns() {
        return List.of(Words.of("marks.columns").split(","));
    }

    private List<List<String>> rows() {
        return markings.stream()
                .map(marking -> List.of(
                        String.valueOf(marking.file().getFileName()),
                        Words.name(marking.result()),
                        marking.wrongStep() == 0 ? "" : Integer.toString(marking.wrongStep()),
                        marking.reason(),
                        marking.form(),
                        marking.mistake()))
                .toList();
    }
}
