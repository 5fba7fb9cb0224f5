package ghostlab.kit.shell;

import ghostlab.files.BadInputException;
import ghostlab.files.SettingsFile;
import ghostlab.files.Threads;
import ghostlab.kit.state.Observable;
import ghostlab.kit.state.Preferences;
import ghostlab.kit.task.LatestTaskRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.SwingUtilities;

/** The user's preferences, saved as they change without holding up the window. */
public final class Settings extends Observable {
    private final Path folder;
    private final ExecutorService saver = Threads.single("settings");
    private final List<String> earlyComplaints = new ArrayList<>();
    private Consumer<String> complaints = earlyComplaints::add;
    private Preferences preferences;

    public Settings(Path folder) {
        this.folder = folder;
        preferences = Preferences.in(folder).read(earlyComplaints::add);
    }

    /** Says where to report a settings file that cannot be used, and passes on what has gone wrong so far. */
    public void reportTo(Consumer<String> listener) {
        complaints = listener;
        earlyComplaints.forEach(listener);
    }

    public Path folder() {
        return folder;
    }

    public Preferences preferences() {
        return preferences;
    }

    public void change(UnaryOperator<Preferences> change) {
        preferences = change.apply(preferences);
        save(Preferences.in(folder), change);
        changed();
    }

    /** Changes any file of the settings folder, in order and in the background. */
    public <T> void save(SettingsFile<T> file, UnaryOperator<T> change) {
        saver.execute(() -> {
            try {
                file.update(change, this::complain);
            } catch (BadInputException failure) {
                complain(failure.getMessage());
            }
        });
    }

    /** Reads a file after the saves so far, and hands it over on the event thread. */
    public <T> void load(SettingsFile<T> file, Consumer<T> then) {
        saver.execute(() -> {
            T loaded = file.read(this::complain);
            SwingUtilities.invokeLater(() -> then.accept(loaded));
        });
    }

    private void complain(String message) {
        SwingUtilities.invokeLater(() -> complaints.accept(message));
    }

    /** Waits a little for the saves still under way. */
    public void close() {
        LatestTaskRunner.finish(saver);
    }
}
