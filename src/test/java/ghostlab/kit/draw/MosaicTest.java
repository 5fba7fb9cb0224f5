package ghostlab.kit.draw;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Wrap;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MosaicTest {
    @Test
    void thinWallsShowInEveryPartOfAMapWithMoreTilesThanPixels() {
        Grid grid = new Grid(64, 64, Wrap.NONE, tile -> tile % 8 == 0 ? Cell.WALL : Cell.FLOOR);
        Rectangle area = new Rectangle(40, 40);
        BufferedImage image = Images.draw(
                area.width,
                area.height,
                g -> new PaintContext(g, grid, new Camera().viewport(grid, area, 0), Look.STANDARD)
                        .blocks(tile -> grid.cell(tile).isOpen() ? 0 : Color.RED.getRGB()));
        assertThat(IntStream.range(0, area.width).filter(x -> new Color(image.getRGB(x, 20)).getRed() > 100))
                .containsExactly(0, 5, 10, 15, 20, 25, 30, 35);
    }
}
