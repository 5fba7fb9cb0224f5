package ghostlab.ui.lessons;

import ghostlab.explain.Words;
import ghostlab.export.Worksheets;
import ghostlab.files.BadInputException;
import ghostlab.files.SafeFiles;
import ghostlab.files.SettingsFile;
import ghostlab.files.TextFiles;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Lessons;
import ghostlab.lesson.progress.AnswerSheet;
import ghostlab.lesson.progress.StudentProgress;
import ghostlab.lesson.quiz.LessonChecker;
import ghostlab.session.LessonSession;
import ghostlab.session.StagePresenter;
import ghostlab.ui.dialog.FileDialogs;
import ghostlab.ui.dialog.Job;
import ghostlab.ui.shell.Exports;
import ghostlab.ui.shell.Host;
import ghostlab.ui.shell.Workspace;
import ghostlab.ui.task.FileWatch;
import ghostlab.ui.task.LatestTaskRunner;
import ghostlab.ui.widget.Dialogs;
import ghostlab.ui.widget.Menu;
import ghostlab.ui.widget.MenuEntry;
import ghostlab.ui.widget.Theme;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import ghostlab.view.ChangeDetector;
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
    private final LessonSession lessonSession;
    private final SettingsFile<StudentProgress> progressFile;
    private final JPanel view = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
    private final CompletableFuture<List<Lesson>> bundled = CompletableFuture.supplyAsync(
            () -> Lessons.bundledNames().stream().map(Lessons::bundled).toList());
    private final Menu lessons = new Menu(Words.of("menu.lessons"), this::lessonActions);
    private final UiAction back;
    private final UiAction next;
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
        lessonSession = new LessonSession(
                Lessons.bundled(first),
                progress,
                StagePresenter.create(new LatestTaskRunner("lesson lab")),
                new LatestTaskRunner("lesson"),
                change -> host.settings().save(progressFile, change));
        back = new UiAction("lesson-back", () -> lessonSession.goTo(lessonSession.index() - 1))
                .keys("PAGE_UP")
                .when(() -> lessonSession.index() > 0);
        next = new UiAction("lesson-next", () -> lessonSession.goTo(lessonSession.index() + 1))
                .keys("PAGE_DOWN")
                .when(() ->
                        lessonSession.index() < lessonSession.lesson().steps().size() - 1);
        text = new StepPanel(lessonSession, lessons, back, next);
        stage = new StageView(lessonSession, host);
        followLook = ChangeDetector.whenChanged(Theme::look, text::refresh);
        view.add(text.component(), "w 300:34%:520, growy, h 0");
        view.add(stage.component(), "grow, push, w 0, h 0");
        lessonSession.open(lessonSession.lesson(), first);
    }

    public LessonSession lessonSession() {
        return lessonSession;
    }

    /** Opens a bundled lesson by name, or a file. */
    public void open(String pathOrName) {
        if (Lessons.bundledNames().contains(pathOrName)) {
            watch.watch(null);
            lessonSession.open(Lessons.bundled(pathOrName), pathOrName);
        } else {
            open(TextFiles.path(pathOrName));
        }
    }

    /** A file is opened again whenever it is saved. One with an error leaves the last good one on show. */
    private void open(Path file) {
        watch.watch(file);
        Lesson lesson = Lessons.read(file);
        Job.run(view, Words.of("job.opening"), progress -> LessonChecker.check(lesson, progress))
                .ifPresent(problems -> {
                    lessonSession.open(lesson, file.toAbsolutePath().toString());
                    if (!lesson.assumptions().isEmpty()) {
                        host.say(Words.capitalised(String.join("; ", lesson.assumptions())) + ".");
                    }
                    if (!problems.isEmpty()) {
                        Dialogs.warn(view, "lesson.problems", problems);
                    }
                });
    }

    private List<UiAction> lessonActions() {
        List<UiAction> actions = new ArrayList<>();
        List<String> names = Lessons.bundledNames();
        bundled.join().forEach(lesson -> {
            String name = names.get(actions.size());
            int solved = lessonSession.progress().of(lesson).solved(lesson);
            String label = Words.of(
                    solved == 0 ? "lesson.entry" : "lesson.entry.begun",
                    actions.size() + 1,
                    lesson.title(),
                    solved,
                    lesson.questionSteps().size());
            actions.add(new UiAction("lesson", label, () -> open(name))
                    .tickedWhen(() -> lessonSession.progress().lastLesson().equals(name)));
        });
        return actions;
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(
                new UiAction("lesson-answers", this::saveAnswers).keys("menu S"),
                new UiAction("lesson-worksheet", () -> print(false)),
                new UiAction("lesson-key", () -> print(true)),
                MenuEntry.RULE));
        entries.addAll(Exports.actions(view, () -> lessonSession.lesson().title(), stage::frame));
        entries.add(new UiAction("copy-step", () -> Exports.copy(host, stage.asStep())));
        return entries;
    }

    private void print(boolean key) {
        Lesson lesson = lessonSession.lesson();
        FileDialogs.save(
                view,
                key ? "action.lesson-key" : "action.lesson-worksheet",
                lesson.title() + (key ? " key" : " worksheet"),
                ".html",
                (file, progress) -> SafeFiles.save(
                        file, Worksheets.of(lesson, key, progress).getBytes(StandardCharsets.UTF_8)));
    }

    /** The file is read again, for what was answered in another window. */
    private void saveAnswers() {
        Lesson lesson = lessonSession.lesson();
        host.settings().load(progressFile, progress -> saveAnswers(lesson, progress));
    }

    private void saveAnswers(Lesson lesson, StudentProgress answered) {
        JPanel form = Widgets.panel("insets 0, wrap 2", "[][260,fill]");
        JTextField name = Widgets.row(form, Widgets.named(new JTextField(), "answers.name"));
        Dialogs.form(view, "action.lesson-answers", form, "ok", () -> {
            String student = name.getText().strip();
            if (student.isEmpty()) {
                throw new BadInputException(Words.of("answers.no-name"));
            }
            String page = AnswerSheet.of(lesson, answered, student, LocalDate.now(ZoneId.systemDefault()));
            FileDialogs.save(
                    view,
                    "action.lesson-answers",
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
                        () -> IntStream.range(0, lessonSession.lesson().steps().size())
                                .boxed()
                                .toList(),
                        at -> Words.of(
                                "lesson.entry",
                                at + 1,
                                lessonSession.lesson().steps().get(at).title()),
                        at -> at == lessonSession.index(),
                        lessonSession::goTo),
                next,
                back,
                MenuEntry.RULE));
        entries.addAll(text.actions());
        entries.addAll(List.of(
                MenuEntry.RULE,
                new UiAction("lesson-notes", this::showNotes)
                        .when(() -> !lessonSession.lesson().notes().isEmpty()),
                new UiAction("lesson-start-over", this::startOver)));
        return entries;
    }

    private List<MenuEntry> sceneEntries() {
        List<MenuEntry> entries = new ArrayList<>(
                List.of(new UiAction("lesson-reset", () -> lessonSession.goTo(lessonSession.index())).keys("R")));
        entries.addAll(stage.entries());
        return entries;
    }

    private void showNotes() {
        Prose notes = new Prose("action.lesson-notes");
        notes.show(lessonSession.lesson().notes());
        JScrollPane pane = Widgets.scrolling(Widgets.narrow(notes));
        pane.setPreferredSize(new Dimension(Theme.look().px(560), Theme.look().px(380)));
        Dialogs.ask(view, "action.lesson-notes", pane, "ok");
    }

    private void startOver() {
        if (Dialogs.ask(
                        view,
                        "action.lesson-start-over",
                        Dialogs.text(Words.of("lesson.forget.question")),
                        "lesson.forget",
                        "cancel")
                .equals("lesson.forget")) {
            lessonSession.startOver();
        }
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return Stream.concat(Stream.of(StageView.panel(text.component(), "text", "F2")), stage.viewEntries().stream())
                .toList();
    }

    @Override
    public List<UiAction> keyActions() {
        return stage.arrows();
    }

    @Override
    public void frame(int frames) {
        followLook.run();
        stage.frame(frames);
        watch.frame();
    }
}
