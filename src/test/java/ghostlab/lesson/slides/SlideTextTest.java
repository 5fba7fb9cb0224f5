package ghostlab.lesson.slides;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Palette;
import ghostlab.lesson.format.Part;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlideTextTest {
    private static final int WIDTH = 400;

    @Test
    void nothingIsDrawnBeyondItsColumnAndNothingIsLeftBlank() {
        for (String markdown : List.of(
                "Some **bold** and *slanted* words, `code` and the tile (6, 5). ".repeat(3),
                "x".repeat(90),
                "迷路".repeat(30),
                "1. One\n   - Two " + "words ".repeat(20),
                "| a | b |\n|---|---|\n| " + "long ".repeat(12) + "| 2 |",
                "<div>" + "raw ".repeat(30) + "</div>")) {
            List<Row> rows = new SlideText(30, Palette.DARK).rows(List.of(new Part.Prose(markdown)), WIDTH);
            int height = (int) Row.heightOf(rows);
            BufferedImage image = Images.draw(2 * WIDTH, height, g -> Row.paint(g, rows, 0, 0));
            assertThat(height).as(markdown).isGreaterThan(60);
            assertThat(colours(image.getSubimage(0, 0, WIDTH, height)))
                    .as(markdown)
                    .isGreaterThan(1);
            assertThat(colours(image.getSubimage(WIDTH + 2, 0, WIDTH - 2, height)))
                    .as(markdown)
                    .isOne();
        }
    }

    private static long colours(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .distinct()
                .count();
    }
}
