package ghostlab.app.window;

import ghostlab.app.Features;
import ghostlab.files.Json;
import ghostlab.files.Markdown;
import ghostlab.files.Threads;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.state.Runner;
import ghostlab.kit.widget.Theme;
import ghostlab.lab.paths.window.PathWorkspace;
import ghostlab.lab.trees.window.TreeWorkspace;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Lessons;
import ghostlab.lesson.progress.StudentProgress;
import ghostlab.lesson.session.StagePresenter;
import ghostlab.lesson.window.LessonsWorkspace;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JOptionPane;
import javax.swing.JPopupMenu;
import javax.swing.JProgressBar;
import javax.swing.JSeparator;
import javax.swing.JSpinner;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.parser.ParserDelegator;

/** Does in the background, once the window is up, the part of each first visit that is only loading. */
public final class Preloader {
    private final Set<Class<?>> loaded = new HashSet<>();

    private Preloader() {}

    public static void start() {
        ExecutorService thread = Threads.single("preloader");
        thread.execute(new Preloader()::run);
        thread.shutdown();
    }

    private void run() {
        Stream.of(PathWorkspace.class, TreeWorkspace.class, LessonsWorkspace.class)
                .forEach(this::load);
        Lineups.NAMES.forEach(name -> LineupFile.write(Lineups.open(name)));
        List<Lesson> lessons =
                Lessons.bundledNames().stream().map(Lessons::bundled).toList();
        StudentProgress progress = StudentProgress.EMPTY.reaching(lessons.get(0), 0);
        Json.read("", Json.write(progress), progress.format(), StudentProgress.class);
        Markdown.toHtml(lessons.get(0).steps().get(0).text());
        new HTMLEditorKit().createDefaultDocument();
        new ParserDelegator();
        StagePresenter presenter = new StagePresenter(Features.SCENES, Runner.AT_ONCE);
        Features.LABS.forEach(lab -> presenter
                .of(lab.id())
                .subjects()
                .get(0)
                .shown()
                .draw(PictureStyle.plain(Theme.palette()))
                .image());
        SwingUtilities.invokeLater(Preloader::makeControls);
    }

    /** The first of each kind of control is slow to make, and only the event thread may. So it makes one every few frames. */
    private static void makeControls() {
        Iterator<Supplier<JComponent>> kinds = List.<Supplier<JComponent>>of(
                        JTextField::new,
                        JTextArea::new,
                        JEditorPane::new,
                        JSpinner::new,
                        JTable::new,
                        JOptionPane::new,
                        JProgressBar::new,
                        JSeparator::new,
                        JPopupMenu::new,
                        JCheckBoxMenuItem::new,
                        () -> {
                            JComboBox<String> combo = new JComboBox<>();
                            combo.setEditable(true);
                            return combo;
                        })
                .iterator();
        new Timer(100, due -> {
                    kinds.next().get().getPreferredSize();
                    if (!kinds.hasNext()) {
                        ((Timer) due.getSource()).stop();
                    }
                })
                .start();
    }

    /** Loads a class, and if it is one of the window's, those that its fields hold. */
    private void load(Class<?> type) {
        if (type.isPrimitive() || !loaded.add(type)) {
            return;
        }
        try {
            Class.forName(type.getName());
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
        if (type.getName().matches("ghostlab.*\\.(window|kit)\\..*")) {
            Stream.concat(Stream.of(type.getDeclaredFields()).map(Field::getType), Stream.of(type.getDeclaredClasses()))
                    .forEach(this::load);
        }
    }
}
