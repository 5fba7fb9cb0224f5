package ghostlab.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.maze.io.MazeReader;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;

class ExportsWindowTest extends WindowTest {
    private static int framesIn(Path gif) throws IOException {
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            return reader.getNumImages(true);
        }
    }

    @Test
    void playIsSavedAsAPictureAndAsAnAnimation() throws IOException {
        screen.press("SPACE", "N", "N");
        Path still = screen.export("Save the board as PNG", folder.resolve("play.png"));
        assertThat(ImageIO.read(still.toFile()).getHeight()).isGreaterThan(1000);
        screen.choose("File");
        screen.choose("Save a stretch of play");
        screen.type("export.first", "120");
        screen.type("export.last", "135");
        screen.answer("export.gif", "OK");
        assertThat(framesIn(screen.saveAs(folder.resolve("play.gif")))).isEqualTo(6);
    }

    @Test
    void aSearchIsSavedAsAnAnimationAndAsATableToPrint() throws IOException {
        screen.later(() -> screen.window.search(MazeReader.bundled("tiny-fork"), null, null));
        screen.awaitText("lab.counters", "Expanded 0");
        assertThat(framesIn(screen.export("Save the search as GIF", folder.resolve("search.gif"))))
                .isGreaterThan(9);
        assertThat(screen.export("Save a filled trace table", folder.resolve("filled.html")))
                .content()
                .contains("data:image/png", "<td>(1, 2)</td>");
        assertThat(screen.export("Save a blank trace table", folder.resolve("blank.html")))
                .content()
                .contains("<td>7</td>")
                .doesNotContain("<td>(1, 2)</td>");
    }

    @Test
    void aSaveThatFailsSaysSoAndTheGameStaysUnsaved() {
        screen.later(() -> session.game().bookmark("here", ""));
        screen.press("ctrl S");
        screen.answerChooser(folder.resolve("gone").resolve("game.replay"));
        assertThat(screen.answer("refusal.title", "OK")).contains("game.replay: cannot be saved");
        assertThat(screen.read(session.game()::hasUnsavedWork)).isTrue();
    }
}
