package ghostlab.kit.state;

import ghostlab.files.SettingsFile;
import java.nio.file.Path;

/**
 * The screen that was last chosen to project on.
 *
 * @param screen the system's name for it, or empty for the one that the window is on
 */
public record ProjectorScreen(int format, String screen) {
    private static final int FORMAT = 1;

    public static ProjectorScreen named(String screen) {
        return new ProjectorScreen(FORMAT, screen);
    }

    public static SettingsFile<ProjectorScreen> in(Path folder) {
        return new SettingsFile<>(folder, "projector.json", FORMAT, ProjectorScreen.class, named(""));
    }
}
