package ghostlab.app.window;

import ghostlab.files.Names;
import ghostlab.files.SettingsFile;
import ghostlab.game.Game;
import ghostlab.game.GameListener;
import ghostlab.game.GameState;
import ghostlab.game.Setup;
import ghostlab.kit.shell.Settings;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.words.Words;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.Legend;
import ghostlab.play.session.PlaySession;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Opens the window, or says in a line why it cannot. */
public final class Launcher {
    /** The exit code that means the window is open and the program should keep running. */
    public static final int OPENED = -1;

    private static boolean reportingError;

    private Launcher() {}

    public static int open(@Nullable String file, Legend legend, @Nullable Wrap wrap) {
        // Otherwise Cmd+Q on a Mac would quit without asking about unsaved work.
        System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
        // The engine and the settings load while the toolkit starts.
        CompletableFuture<Settings> settings =
                CompletableFuture.supplyAsync(() -> new Settings(SettingsFile.userFolder()));
        CompletableFuture<GameState> begun =
                CompletableFuture.supplyAsync(() -> new Game(Setup.opening(), GameListener.NOBODY).state());
        Rectangle screen;
        try {
            screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError noDisplay) {
            System.err.println(
                    Words.of(noDisplay instanceof UnsatisfiedLinkError ? "launch.headless-java" : "launch.no-display"));
            return 2;
        }
        Dimension size =
                screen.width <= 1440 ? screen.getSize() : new Dimension(screen.width * 9 / 10, screen.height * 9 / 10);
        double density = GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration()
                .getDefaultTransform()
                .getScaleX();
        CompletableFuture<BufferedImage> picture = begun.thenCombineAsync(
                settings,
                (opening, stored) ->
                        OpeningView.draw(opening, size, Theme.lookFor(stored.preferences(), size, false), density));
        CompletableFuture<PlaySession> session = picture.thenApplyAsync(drawn -> PlaySession.opening());
        SwingUtilities.invokeLater(() -> {
            Theme.apply(settings.join().preferences(), size, false);
            JFrame frame = OpeningView.emptyFrame(size);

            OpeningView board = new OpeningView(
                    picture, () -> begin(new MainWindow(settings.join(), session.join(), frame), file, legend, wrap));
            frame.setContentPane(board);
            frame.setVisible(true);
            after(1000, board::goOn);
        });
        return OPENED;
    }

    private static void begin(MainWindow window, @Nullable String file, Legend legend, @Nullable Wrap wrap) {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, error) -> SwingUtilities.invokeLater(() -> report(window, error)));
        window.show();
        // After the first whole frame, which would otherwise share its processor.
        after(1000, Preloader::start);
        if (file != null) {
            window.opener().open(file, legend, wrap);
        }
        if (Boolean.getBoolean("ghostlab.rehearse")) {
            rehearse(window);
        }
    }

    private static void after(int millis, Runnable work) {
        Timer timer = new Timer(millis, due -> work.run());
        timer.setRepeats(false);
        timer.start();
    }

    /** Visits each workspace and quits, so that the application's build can list the classes to archive. */
    private static void rehearse(MainWindow window) {
        Iterator<Runnable> tabs = window.workspaces().visits().iterator();
        new Timer(1200, due -> {
                    if (tabs.hasNext()) {
                        tabs.next().run();
                    } else {
                        System.exit(0);
                    }
                })
                .start();
    }

    /** Says what went wrong and offers to save what is open. An error that repeats on each frame is shown once. */
    static void report(MainWindow window, Throwable error) {
        if (reportingError) {
            return;
        }
        reportingError = true;
        try {
            System.getLogger("ghostlab").log(System.Logger.Level.ERROR, "Unexpected error", error);
            window.workspaces().stopEverything();
            JComponent message = Dialogs.text(Words.of("error.text", Names.shortened(error.toString(), 200)));
            if (Dialogs.ask(window.frame(), "error.title", message, "error.save", "error.carry-on")
                    .equals("error.save")) {
                window.workspaces().rescue();
            }
        } finally {
            reportingError = false;
        }
    }
}
