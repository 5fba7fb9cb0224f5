package ghostlab.ui.lab;

import ghostlab.experiment.Marking;
import ghostlab.explain.Words;
import ghostlab.files.Csv;
import ghostlab.render.Palette;
import ghostlab.scene.LabScene;
import ghostlab.scene.Lens;
import ghostlab.scene.Overlay;
import ghostlab.search.Algorithm;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Job;
import ghostlab.ui.kit.Page;
import ghostlab.ui.kit.Pen;
import ghostlab.ui.kit.Tables;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.workbench.Exercise;
import ghostlab.workbench.Lab;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Beside the board while a student is the algorithm, or while students' traces are looked through. */
final class ExercisePanel {
    private final Lab lab;
    private final JPanel card = Widgets.card("insets 10 12 10 12, wrap, gap 8", "[grow,fill]", "");
    private final JTable table = Tables.table("marks.title");
    private final JScrollPane results = Widgets.scrolling(table);
    private final JButton export = Widgets.button(new Verb("export-csv", this::export));
    private List<Marking> markings = List.of();

    /** The scene of the exercise on show. */
    private @Nullable LabScene practised;

    ExercisePanel(Lab lab) {
        this.lab = lab;
        Page page = new Page("exercise.feedback", this::write);
        card.add(page);
        card.add(results, "h 0, pushy, growy");
        JPanel buttons = Widgets.panel("insets 0, gap 6", "");
        buttons.add(Widgets.button(new Verb("exercise-again", this::begin)));
        buttons.add(export);
        buttons.add(Widgets.button(new Verb("exercise-leave", () -> lab.setExercise(null))));
        card.add(buttons);
        card.setVisible(false);
        Tables.onSelect(table, this::replay);
        lab.observe(this::followLab);
        lab.observe(page::repaint);
    }

    /** Choosing another algorithm for the same query starts the exercise again, rather than ending it. */
    private void followLab() {
        LabScene before = practised;
        LabScene now = lab.scene();
        practised = lab.exercise() == null ? null : now;
        card.setVisible(practised != null);
        if (before != null && markings.isEmpty() && now.query().equals(before.query()) && !now.searchesLike(before)) {
            SwingUtilities.invokeLater(() -> Dialogs.guard(this::begin));
        }
    }

    private void replay(int row) {
        LabScene scene = lab.scene();
        Path file = markings.get(row).file();
        Job.run(card, Words.of("job.marking"), progress -> new Exercise(scene, file))
                .ifPresent(lab::setExercise);
    }

    JComponent component() {
        return card;
    }

    void begin() {
        show(List.of());
    }

    /** Asks for trace files or a folder of them, and marks them against the first pane. */
    void mark() {
        List<Path> chosen = Dialogs.chooseToOpen(card.getParent(), "verb.mark", true);
        LabScene scene = lab.scene();
        if (!chosen.isEmpty()) {
            Job.run(
                            card.getParent(),
                            Words.of("job.marking"),
                            progress -> Marking.ofAll(chosen, scene.query(), scene.strategy(0), progress))
                    .ifPresent(this::show);
        }
    }

    private void show(List<Marking> marked) {
        Exercise blank = new Exercise(lab.scene());
        markings = marked;
        lab.set(lab.scene()
                .with(Lens.NONE)
                .withOverlays(Overlay.switched(lab.scene().overlays(), Overlay.SETS, true)));
        lab.setExercise(blank);
        results.setVisible(!marked.isEmpty());
        export.setVisible(!marked.isEmpty());
        table.setModel(Tables.model(columns().subList(0, 3), rows()));
        Tables.widths(table, 3, 2, 1);
        if (!marked.isEmpty()) {
            table.setRowSelectionInterval(0, 0);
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
                        marking.wrong() == null
                                ? ""
                                : Integer.toString(marking.wrong().step()),
                        marking.reason()))
                .toList();
    }

    private void export() {
        List<List<String>> rows = rows();
        Dialogs.save(card, "verb.export-csv", "marks", ".csv", (file, progress) -> Csv.save(file, columns(), rows));
    }

    private void write(Pen pen) {
        Exercise exercise = lab.exercise();
        if (exercise == null) {
            return;
        }
        Palette palette = pen.look.palette();
        Algorithm algorithm = exercise.step().trace().strategy().algorithm();
        Marking marking = table.getSelectedRow() < 0 ? null : markings.get(table.getSelectedRow());
        pen.heading(Words.of(marking == null ? "exercise.title" : "marks.heading", algorithm))
                .skip(4);
        pen.paragraph(Words.about("exercise.rule", algorithm)).skip(10);
        boolean unreadable = marking != null && marking.result() == Marking.Result.UNREADABLE;
        pen.write(
                marking != null && unreadable ? marking.reason() : exercise.feedback(),
                pen.look.strong(),
                unreadable || exercise.wentWrong() ? palette.warning : palette.good);
    }
}
