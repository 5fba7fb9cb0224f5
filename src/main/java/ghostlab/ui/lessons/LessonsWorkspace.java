package ghostlab.ui.lessons;

import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.SafeFiles;
import ghostlab.files.SettingsFile;
import ghostlab.files.TextFiles;
import ghostlab.lesson.AnswerSheet;
import ghostlab.lesson.Lesson;
import ghostlab.lesson.Lessons;
import ghostlab.lesson.StudentProgress;
import ghostlab.render.Worksheets;
import ghostlab.ui.kit.Background;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Exports;
import ghostlab.ui.kit.FileWatch;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Job;
import ghostlab.ui.kit.Menu;
import ghostlab.ui.kit.MenuEntry;
import ghostlab.ui.kit.Theme;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.kit.Workspace;
import ghostlab.workbench.Course;
import ghostlab.workbench.Showing;
import java.awt.Dimension;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;

/** Arranges the Lessons workspace, and opens, prints and hands in its lessons. */
public final class LessonsWorkspace implements Workspace {

    private final Host host;
    private final Course course;
    private final SettingsFile<StudentProgress> progressFile;
    private final JPanel view = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
    private final CompletableFuture<List<Lesson>> bundled = CompletableFuture.supplyAsync(
            () -> Lessons.bundledNames().stream().map(Lessons::bundled).toList());
    private final Menu lessons = new Menu(Words.of("menu.lessons"), this::lessonVerbs);
    private final Verb back;
    private final Verb next;
    private final StepPanel text;
    private final StageView stage;
    private final Runnable followLook;
    private final FileWatch watch = new FileWatch(file -> Dialogs.guard(() -> open(file)));

    public LessonsWorkspace(Host host) {
        this.host = host;

        progressFile = StudentProgress.in(host.settings().folder());
        StudentProgress progress = progressFile.read(host::say);
        String first = Lessons.bundledNames().contains(progress.lastLesson())
                ? progress.lastLesson()
                : Lessons.bundledNames().get(0);
        course = new Course(
                Lessons.bundled(first),
                progress,
                Showing.create(new Background("lesson lab")),
                new Background("lesson"),
                change -> host.settings().save(progressFile, change));
        back = new Verb("lesson-back", () -> course.goTo(course.index() - 1))
                .keys("PAGE_UP")
                .when(() -> course.index() > 0);
        next = new Verb("lesson-next", () -> course.goTo(course.index() + 1))
                .keys("PAGE_DOWN")
                .when(() -> course.index() < course.lesson().steps().size() - 1);
        text = new StepPanel(course, lessons, back, next);
        stage = new StageView(course, host);
        followLook = Widgets.whenChanged(Theme::look, text::refresh);
        view.add(text.component(), "w 300:33%:520, growy, h 0");
        view.add(stage.component(), "grow, push, w 0, h 0");
        course.open(course.lesson(), first);
    }

    public Course course() {
        return course;
    }

    /** Opens a bundled lesson by name, or a file. */
    public void open(String pathOrName) {
        if (Lessons.bundledNames().contains(pathOrName)) {
            watch.watch(null);
            course.open(Lessons.bundled(pathOrName), pathOrName);
        } else {
            open(TextFiles.path(pathOrName));
        }
    }

    /** A file is opened again whenever it is saved. One with an error leaves the last good one on show. */
    private void open(Path file) {
        watch.watch(file);
        Lesson lesson = Lessons.read(file);
        Job.run(view, Words.of("job.opening"), progress -> Lessons.check(lesson, progress))
                .ifPresent(problems -> {
                    course.open(lesson, file.toAbsolutePath().toString());
                    if (!lesson.assumptions().isEmpty()) {
                        host.say(Words.capitalised(String.join("; ", lesson.assumptions())) + ".");
                    }
                    if (!problems.isEmpty()) {
                        Dialogs.warn(view, "lesson.problems", problems);
                    }
                });
    }

    private List<Verb> lessonVerbs() {
        List<Verb> verbs = new ArrayList<>();
        List<String> names = Lessons.bundledNames();
        bundled.join().forEach(lesson -> {
            String name = names.get(verbs.size());
            int solved = course.progress().of(lesson).solved(lesson);
            String label = Words.of(
                    solved == 0 ? "lesson.entry" : "lesson.entry.begun",
                    verbs.size() + 1,
                    lesson.title(),
                    solved,
                    lesson.questionSteps().size());
            verbs.add(new Verb("lesson", label, () -> open(name))
                    .tickedWhen(() -> course.progress().lastLesson().equals(name)));
        });
        return verbs;
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(
                new Verb("lesson-answers", this::saveAnswers).keys("menu S"),
                new Verb("lesson-worksheet", () -> print(false)),
                new Verb("lesson-key", () -> print(true)),
                MenuEntry.RULE));
        entries.addAll(Exports.verbs(view, () -> course.lesson().title(), stage::picture));
        entries.add(new Verb("copy-step", () -> Exports.copy(host, stage.asStep())));
        return entries;
    }

    private void print(boolean key) {
        Lesson lesson = course.lesson();
        Dialogs.save(
                view,
                key ? "verb.lesson-key" : "verb.lesson-worksheet",
                lesson.title() + (key ? " key" : " worksheet"),
                ".html",
                (file, progress) -> SafeFiles.save(
                        file, Worksheets.of(lesson, key, progress).getBytes(StandardCharsets.UTF_8)));
    }

    /** The file is read again, for what was answered in another window. */
    private void saveAnswers() {
        Lesson lesson = course.lesson();
        host.settings().load(progressFile, progress -> saveAnswers(lesson, progress));
    }

    private void saveAnswers(Lesson lesson, StudentProgress answered) {
        JPanel form = Widgets.panel("insets 0, wrap 2", "[][260,fill]");
        JTextField name = Widgets.row(form, Widgets.named(new JTextField(), "answers.name"));
        Dialogs.form(view, "verb.lesson-answers", form, "ok", () -> {
            String student = name.getText().strip();
            if (student.isEmpty()) {
                throw new BadInputException(Words.of("answers.no-name"));
            }
            String page = AnswerSheet.of(lesson, answered, student, LocalDate.now(ZoneId.systemDefault()));
            Dialogs.save(
                    view,
                    "verb.lesson-answers",
                    lesson.title() + " " + student,
                    ".html",
                    (file, progress) -> TextFiles.save(file, page));
        });
    }

    @Override
    public List<Menu> menus() {
        return List.of(
                new Menu(Words.of("menu.lesson"), this::lessonEntries),
                new Menu(Words.of("menu.scene"), this::sceneEntries));
    }

    private List<MenuEntry> lessonEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(
                lessons,
                Menu.choice(
                        Words.of("lesson.step"),
                        () -> IntStream.range(0, course.lesson().steps().size())
                                .boxed()
                                .toList(),
                        at -> Words.of(
                                "lesson.entry",
                                at + 1,
                                course.lesson().steps().get(at).title()),
                        at -> at == course.index(),
                        course::goTo),
                next,
                back,
                MenuEntry.RULE));
        entries.addAll(text.verbs());
        entries.addAll(List.of(
                MenuEntry.RULE,
                new Verb("lesson-notes", this::showNotes)
                        .when(() -> !course.lesson().notes().isEmpty()),
                new Verb("lesson-start-over", this::startOver)));
        return entries;
    }

    private List<MenuEntry> sceneEntries() {
        List<MenuEntry> entries =
                new ArrayList<>(List.of(new Verb("lesson-reset", () -> course.goTo(course.index())).keys("R")));
        entries.addAll(stage.entries());
        return entries;
    }

    private void showNotes() {
        Prose notes = new Prose("verb.lesson-notes");
        notes.show(course.lesson().notes());
        JScrollPane pane = Widgets.scrolling(Widgets.narrow(notes));
        pane.setPreferredSize(new Dimension(Theme.look().px(560), Theme.look().px(380)));
        Dialogs.ask(view, "verb.lesson-notes", pane, "ok");
    }

    private void startOver() {
        if (Dialogs.ask(
                        view,
                        "verb.lesson-start-over",
                        Dialogs.text(Words.of("lesson.forget.question")),
                        "lesson.forget",
                        "cancel")
                .equals("lesson.forget")) {
            course.startOver();
        }
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return Stream.concat(Stream.of(StageView.panel(text.component(), "text", "F2")), stage.viewEntries().stream())
                .toList();
    }

    @Override
    public List<Verb> keyVerbs() {
        return stage.arrows();
    }

    @Override
    public void frame(int frames) {
        followLook.run();
        stage.frame(frames);
        watch.frame();
    }
}
