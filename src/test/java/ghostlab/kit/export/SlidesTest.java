package ghostlab.kit.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.kit.draw.Draw;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlidesTest {
    @TempDir
    Path folder;

    private static Picture blank(int step) {
        return new Picture(Picture.SLIDE, g -> Draw.block(g, Color.RED, 0, 0, step, step));
    }

    @Test
    void cancellingLeavesTheOldFileWholeAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("slides.pdf"), "last week's");
        assertThatThrownBy(() -> new Slides(4, SlidesTest::blank).savePdf(file, share -> {
                    if (share >= 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("last week's");
        assertThat(folder.toFile().list()).containsExactly("slides.pdf");
    }

    @Test
    void numberedFilesSortInOrder() {
        assertThat(new Slides(12, SlidesTest::blank)
                        .numbered(Path.of("100%.a.svg")).stream().map(Path::toString))
                .isSorted()
                .startsWith("100%.a-01.svg")
                .endsWith("100%.a-12.svg");
    }
}
