package ghostlab.lab.paths.window;

import ghostlab.files.Csv;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Tables;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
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
import ghostlab.search.Ties;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Beside the board while a student is the algorithm, or while students' traces are looked through. */
final class MarkedTraces {
    private final PathSession lab;
    private final JPanel card = Widgets.card("insets 10 12 10 12, wrap, gap 8", "[grow,fill]", "");
    private final JTable table = Tables.table("marks.title");
    private final JScrollPane results = Widgets.scrolling(table);
    private final JButton export = Widgets.button(new UiAction("export-csv", this::export));
    private final JButton again = Widgets.button(new UiAction("exercise-again", this::begin));
    private List<Path> traces = List.of();
    private List<Marking> markings = List.of();

    /** The scene of the exercise on show. */
    private @Nullable PathScene practised;

    MarkedTraces(PathSession lab) {
        this.lab = lab;
        TextPanel page = new TextPanel("exercise.feedback", this::write);
        card.add(page);
        card.add(results, "h 0, pushy, growy");
        JPanel buttons = Widgets.panel("insets 0, gap 6", "");
        buttons.add(again);
        buttons.add(export);
        buttons.add(Widgets.button(new UiAction("exercise-leave", () -> lab.setExercise(null))));
        card.add(buttons);
        card.setVisible(false);
        Tables.onSelect(table, this::replay);
        lab.observe(this::followLab);
        lab.observe(page::repaint);
    }

    /** Choosing another algorithm for the same query starts the exercise or the marking again, rather than ending it. */
    private void followLab() {
        PathScene before = practised;
        PathScene now = lab.scene();
        practised = lab.exercise() == null ? null : now;
        card.setVisible(practised != null);
        if (before != null && now.instance().equals(before.instance()) && !now.searchesLike(before)) {
            SwingUtilities.invokeLater(() -> Dialogs.guard(markings.isEmpty() ? this::begin : this::markAgain));
        }
    }

    private void replay(int row) {
        PathScene scene = lab.scene();
        Marking marking = markings.get(row);
        Dialogs.guard(() -> Job.run(
                        card,
                        Words.of("job.marking"),
                        progress -> marking.result() == Marking.Result.UNREADABLE
                                ? SearchExercise.of(scene)
                                : SearchExercise.of(scene, marking.file()))
                .ifPresent(lab::setExercise));
    }

    JComponent component() {
        return card;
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
                lab.bringToFront(Widgets.chosen(algorithm));
                markAgain();
            });
        }
    }

    private void markAgain() {
        List<Path> files = traces;
        List<ConfiguredSearch> forms = lab.scene().formsToMark();
        Job.run(card.getParent(), Words.of("job.marking"), progress -> Marking.ofAll(files, forms, progress))
                .ifPresent(this::show);
    }

    private void show(List<Marking> marked) {
        SearchExercise blank = SearchExercise.of(lab.scene());
        int row = marked.size() == markings.size() ? Math.max(0, table.getSelectedRow()) : 0;
        table.clearSelection();
        markings = marked;
        again.setVisible(marked.isEmpty());
        lab.set(lab.scene()
                .with(Lens.NONE)
                .withOverlays(Overlay.switched(lab.scene().overlays(), Overlay.SETS, true)));
        lab.setExercise(blank);
        results.setVisible(!marked.isEmpty());
        export.setVisible(!marked.isEmpty());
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

    private void export() {
        List<List<String>> rows = rows();
        FileDialogs.save(
                card, "action.export-csv", "marks", ".csv", (file, progress) -> Csv.save(file, columns(), rows));
    }

    private void write(TextWriter writer) {
        SearchExercise exercise = lab.exercise();
        if (exercise == null) {
            return;
        }
        Palette palette = writer.look.palette();
        ConfiguredSearch search = ConfiguredSearch.of(exercise.step().trace());
        Algorithm algorithm = search.strategy().algorithm();
        String rule = Words.about(search.problem().noun(), "exercise.rule", algorithm) + " "
                + Words.of(
                        search.strategy().ties() == Ties.ALPHABETICAL ? "exercise.alphabetical" : "exercise.any-tie");
        Marking marking = table.getSelectedRow() < 0 ? null : markings.get(table.getSelectedRow());
        writer.heading(Words.of(
                        marking == null ? "exercise.title" : "marks.heading", SearchWords.name(algorithm, search)))
                .skip(4);
        writer.paragraph(marking == null ? rule : Words.of("marks.rule")).skip(10);
        boolean unreadable = marking != null && marking.result() == Marking.Result.UNREADABLE;
        writer.write(
                marking != null && unreadable ? marking.reason() : exercise.feedback(),
                writer.look.strong(),
                unreadable || exercise.wentWrong() ? palette.warning : palette.good);
        if (marking != null && !unreadable) {
            writer.skip(4).paragraph(marking.mistake()).aside(Words.of("marks.form", marking.form()));
            marking.notes().forEach(note -> writer.aside(Words.capitalised(note) + "."));
        }
    }
}
