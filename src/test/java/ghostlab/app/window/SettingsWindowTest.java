package ghostlab.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import ghostlab.kit.widget.Theme;
import org.junit.jupiter.api.Test;

class SettingsWindowTest extends WindowTest {
    @Test
    void aPreferenceThatCannotBeSavedStillTakesEffectAndSaysSo() {
        TextFiles.save(screen.window.settings().folder(), "A file is in the folder's way.");
        screen.press("F6");
        screen.awaitText("toast", "preferences.json: cannot be saved");
        assertThat(Theme.palette().light).isTrue();
    }
}
