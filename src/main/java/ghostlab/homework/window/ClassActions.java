package ghostlab.homework.window;

import ghostlab.files.Progress;
import ghostlab.files.Sheet;
import ghostlab.homework.Homework;
import ghostlab.homework.HomeworkMarker;
import ghostlab.homework.LessonCollector;
import ghostlab.homework.Roster;
import ghostlab.homework.grading.Grader;
import ghostlab.kit.shell.Host;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.JPanel;

/** The forms for setting homework and for marking what a class hands in.  */
public final class ClassActions {
    private final Host host;
    private final Supplier<PathScene> lab;
    private final Map<String, String> paths = new HashMap<>();

    /** {@code lab} is the problem that programs are graded on, unless another is chosen. */
    public ClassActions(Host host, Supplier<PathScene> lab) {
        this.host = host;
        this.lab = lab;
    }

    public List<UiAction> actions() {
        return List.of(
                new UiAction("set-homework", this::set),
                new UiAction("mark-homework", this::mark),
                new UiAction("grade-programs", this::grade),
                new UiAction("collect-lessons", this::collect));
    }

    private static JPanel form(String id) {
        JPanel form = Widgets.panel("insets 0, wrap 2, gapy 6", "[][320,grow,fill]");
        form.add(Dialogs.text(Words.of("class.about." + id)), "span, growx, gapbottom 6");
        return form;
    }

    private void set() {
        JPanel form = form("set");
        PathField roster = new PathField(form, "class.roster", false, paths);
        PathField folder = new PathField(form, "class.new-folder", true, paths);
        List<Homework.Kind> kinds = List.of(Homework.Kind.values());
        JComboBox<Homework.Kind> kind =
                Widgets.row(form, Widgets.combo("class.on", kinds, each -> Words.about("class.on", each)));
        JComboBox<Algorithm> algorithm =
                Widgets.row(form, Widgets.combo("lab.algorithm", Algorithm.BASIC, Words::name));
        Dialogs.form(host.frame(), "action.set-homework", form, "class.set", () -> {
            Path names = roster.path();
            Path out = folder.path();
            Homework.Kind on = Widgets.chosen(kind);
            Algorithm chosen = Widgets.chosen(algorithm);
            List<String> notes = new CopyOnWriteArrayList<>();
            if (Job.perform(host.frame(), "job.saving", progress -> {
                Homework homework = Homework.set(on, chosen, null, Roster.read(names, notes::add), out, progress);
                String done = Words.of("homework.set", homework.students().size(), Long.toString(homework.seed()));
                notes.add(0, done + " " + Words.of("class.where", out));
            })) {
                paths.remove("class.new-folder");
                paths.put("class.folder", out.toString());
                Dialogs.warn(host.frame(), "class.done", notes);
            }
        });
    }

    private void mark() {
        JPanel form = form("mark");
        PathField folder = new PathField(form, "class.folder", true, paths);
        PathField submissions = new PathField(form, "class.submissions", true, paths);
        tabulate("action.mark-homework", form, () -> {
            Path homework = folder.path();
            Path handedIn = submissions.path();
            return progress -> HomeworkMarker.mark(homework, handedIn, progress);
        });
    }

    private void collect() {
        JPanel form = form("collect");
        PathField submissions = new PathField(form, "class.submissions", true, paths);
        PathField roster = new PathField(form, "class.roster-if-any", false, paths);
        tabulate("action.collect-lessons", form, () -> {
            Path handedIn = submissions.path();
            Optional<Path> names = roster.optional();
            return progress -> LessonCollector.collect(
                    handedIn, names.map(file -> Roster.read(file, note -> {})).orElse(List.of()));
        });
    }

    private void grade() {
        JPanel form = form("grade");
        PathField programs = new PathField(form, "class.programs", true, paths);
        RubricFields rubric = new RubricFields(form, lab.get());
        tabulate("action.grade-programs", form, () -> {
            Grader grader = new Grader(rubric.rubric());
            List<Path> folder = List.of(programs.path());
            return progress -> grader.grade(folder, progress);
        });
    }

    /** {@code read} takes what the form holds, and returns the work to do with it. */
    private void tabulate(String titleKey, JPanel form, Supplier<Function<Progress, Sheet>> read) {
        Dialogs.form(host.frame(), titleKey, form, "class.go", () -> {
            Job.run(host.frame(), "job.marking", read.get()).ifPresent(sheet -> SheetDialog.show(host, sheet));
        });
    }
}
