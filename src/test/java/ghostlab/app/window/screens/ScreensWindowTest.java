package ghostlab.app.window.screens;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.app.window.Screen;
import ghostlab.app.window.Workspaces;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.kit.widget.Callout;
import ghostlab.kit.widget.Theme;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.Window;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Visits a sample of the screens, or with {@code ghostlab.screens} those whose names match that pattern. */
class ScreensWindowTest {
    private static final String WANTED = System.getProperty("ghostlab.screens");
    private static final Set<String> WORKERS =
            Set.of("charts", "comparisons", "lab", "lesson", "lesson lab", "editor", "preview", "diagram", "settings");

    enum Display {
        LAPTOP(1280, 720, 100, false),
        LARGE_TEXT(1366, 768, 130, false),
        PROJECTOR_720(1280, 720, 100, true),
        PROJECTOR_1080(1920, 1080, 100, true);

        final int width;
        final int height;
        final int textSize;
        final boolean projector;

        Display(int width, int height, int textSize, boolean projector) {
            this.width = width;
            this.height = height;
            this.textSize = textSize;
            this.projector = projector;
        }
    }

    @TempDir
    Path folder;

    private Screen screen;
    private Tour tour;
    private JFrame frame;

    /** Every workspace is built first, so that each later change of look has to reach those that are not showing. */
    @BeforeEach
    void open() {
        Assumptions.assumeTrue(Screen.exists(), "there is no display for a real window");
        screen = new Screen(folder.resolve("settings"));
        frame = screen.window.frame();
        tour = new Tour(screen.window, screen.session, folder);
        screen.window.workspaces().visits().forEach(this::run);
        run(() -> screen.window.workspaces().play());
    }

    @AfterEach
    void close() {
        if (screen != null) {
            screen.close();
        }
    }

    private void run(Runnable step) {
        screen.later(step);
        screen.await(() -> !screen.session.playhead().isStepping());
        for (int quiet = 0; quiet < 2; ) {
            screen.await(() ->
                    Stream.of(Window.getWindows()).noneMatch(each -> each.isShowing() && "job".equals(each.getName())));
            boolean busy = Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(
                            thread -> WORKERS.contains(thread.getName()) && thread.getState() == Thread.State.RUNNABLE);
            quiet = busy ? 0 : quiet + 1;
        }
    }

    private void use(Display display, boolean light) {
        if (display.projector != screen.read(() -> Theme.look().projector())) {
            run(tour.action("projector"));
        }
        run(() -> frame.setBounds(0, 0, display.width, display.height));
        screen.await(() -> frame.getRootPane().getWidth() > display.width - 20
                && frame.getRootPane().getWidth() <= display.width);
        run(() -> screen.window
                .settings()
                .change(old -> old.withTextSize(display.textSize).withLightTheme(light)));
        run(() -> Screen.tree(frame).filter(each -> each instanceof Callout).forEach(toast -> toast.setVisible(false)));
    }

    /** Text learns its height as it is painted, so the window is painted until the text stays put. */
    private Audit visit(Tour.Stop stop) {
        stop.steps().forEach(this::run);
        Audit audit = screen.read(() -> new Audit(front()));
        for (int tries = 0; tries < 6; tries++) {
            run(() -> {});
            Audit before = audit;
            audit = screen.read(() -> new Audit(front()));
            if (audit.texts.equals(before.texts)) {
                break;
            }
        }
        return audit;
    }

    private JRootPane front() {
        return Stream.of(Window.getWindows())
                .filter(each -> each instanceof JDialog && each.isShowing())
                .reduce((older, newer) -> newer)
                .map(SwingUtilities::getRootPane)
                .orElse(frame.getRootPane());
    }

    private void closeDialogs() {
        run(() -> Stream.of(Window.getWindows())
                .filter(each -> each instanceof JDialog && each.isShowing())
                .forEach(Window::dispose));
    }

    private List<Tour.Stop> stops() {
        return tour.stops().stream()
                .filter(stop -> WANTED == null ? stop.sampled() : stop.name().matches(WANTED))
                .toList();
    }

    private Optional<Component> showing(String name) {
        return Screen.tree(frame)
                .filter(each -> each.isShowing() && name.equals(each.getName()))
                .findFirst();
    }

    private List<String> faults(Audit audit, Display display) {
        List<String> faults = new ArrayList<>(audit.faults());
        if (audit.picture.getWidth() > display.width || audit.picture.getHeight() > display.height) {
            faults.add("larger than the screen");
        }
        showing("lesson.scene")
                .filter(scene -> display.projector && scene.getWidth() < 0.6 * display.width)
                .ifPresent(scene -> faults.add("the scene has only " + scene.getWidth() + " pixels"));
        showing("tab.why")
                .filter(why -> display == Display.LAPTOP
                        && screen.window.workspaces().tab() == Workspaces.Tab.PLAY
                        && why.getHeight() > why.getParent().getHeight())
                .ifPresent(why -> faults.add("Why has to be scrolled"));
        if (display.projector && front() == frame.getRootPane()) {
            faults.addAll(new SlideAudit(screen.window, audit.picture).faults());
        }
        return faults;
    }

    static Stream<Display> displays() {
        return Stream.of(Display.values())
                .filter(display -> Names.of(display).matches(System.getProperty("ghostlab.screens.display", ".*")));
    }

    @ParameterizedTest
    @MethodSource("displays")
    void nothingIsOutOfPlaceCutOverlappingOrFaint(Display display) {
        List<String> faults = new ArrayList<>();
        // The sample has each theme on one window and on one projector.
        for (boolean light : WANTED == null ? List.of(display.ordinal() % 2 == 0) : List.of(true, false)) {
            String look = Names.of(display) + (light ? "-light" : "-dark");
            ContactSheets sheets = new ContactSheets(look);
            use(display, light);
            for (Tour.Stop stop : stops()) {
                Audit audit = visit(stop);
                List<String> found = screen.read(() -> faults(audit, display));
                found.forEach(fault -> faults.add(look + ", " + stop.name() + ": " + fault));
                sheets.add(stop.name(), audit.picture, !found.isEmpty());
                closeDialogs();
            }
            sheets.finish();
        }
        TextFiles.save(
                Path.of("target", "screens", Names.of(display) + "-faults.txt"), String.join("\n", faults) + "\n");
        assertThat(faults).isEmpty();
    }

    private static String wordsOf(List<TextRecorder.Text> texts) {
        return texts.stream()
                .map(TextRecorder.Text::words)
                .collect(Collectors.joining())
                .replace(" ", "");
    }

    /** Sizes are whole pixels, so an edge can be a little out, and a line that only just fits can break a word sooner. */
    @Test
    void aSlideIsTheSameAtEitherResolution() {
        List<Tour.Stop> slides = tour.stops().stream()
                .filter(stop -> stop.sampled() && stop.name().startsWith("lesson"))
                // The home page shows how far the others were taken, so it comes last.
                .sorted(Comparator.comparing(stop -> stop.name().equals("lessons home")))
                .toList();
        use(Display.PROJECTOR_720, false);
        List<Audit> small = slides.stream().map(this::visit).toList();
        use(Display.PROJECTOR_1080, false);
        for (int at = 0; at < slides.size(); at++) {
            Audit wanted = small.get(at);
            Audit large = visit(slides.get(at));
            assertThat(wordsOf(large.texts)).as(slides.get(at).name()).isEqualTo(wordsOf(wanted.texts));
            assertThat(large.places).hasSameSizeAs(wanted.places);
            for (int part = 0; part < wanted.places.size(); part++) {
                Rectangle one = wanted.places.get(part);
                Rectangle other = large.places.get(part);
                assertThat(DoubleStream.of(
                                other.x / 1.5 - one.x,
                                other.y / 1.5 - one.y,
                                other.width / 1.5 - one.width,
                                other.height / 1.5 - one.height))
                        .as(slides.get(at).name() + ": " + one + " and " + other)
                        .allMatch(error -> Math.abs(error) < 0.015 * 1280);
            }
        }
    }
}
