package ghostlab.app.window;

import ghostlab.play.session.PlaySession;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh window. With no display they are skipped, and say so. */
abstract class WindowTest {
    @TempDir
    Path folder;

    Screen screen;
    PlaySession session;

    @BeforeEach
    void open() {
        Assumptions.assumeTrue(Screen.exists(), "there is no display for a real window");
        screen = new Screen(folder.resolve("settings"));
        session = screen.session;
    }

    @AfterEach
    void close() {
        if (screen != null) {
            screen.close();
        }
    }
}
