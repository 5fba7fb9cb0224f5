package ghostlab.experiment;

import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.MazeLayer;
import ghostlab.kit.board.SetsLayer;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import ghostlab.maze.Grid;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Where lives were lost, as a heat map on the maze. */
public final class DeathMap {
    private DeathMap() {}

    public static void paint(Graphics2D g, Rectangle area, Grid grid, int[] deaths, Look look) {
        Palette palette = look.palette();
        int foot = look.px(22);
        Rectangle board = new Rectangle(area.x, area.y, area.width, area.height - foot);
        PaintContext context = new PaintContext(g, grid, new Camera().viewport(grid, board, 0), look);
        int most = Math.max(1, IntStream.of(deaths).max().orElse(0));
        IntFunction<Color> colour = tile -> palette.heat(most == 1 ? 0 : (deaths[tile] - 1.0) / (most - 1));
        MazeLayer.paint(context);
        if (context.view().isCoarse()) {
            context.blocks(tile -> deaths[tile] == 0 ? 0 : colour.apply(tile).getRGB());
        } else {
            context.eachVisibleTile((tile, x, y) -> {
                if (deaths[tile] > 0) {
                    Draw.fill(g, colour.apply(tile), context.square(x, y, 1.05));
                }
            });
        }
        Rectangle key = new Rectangle(area.x, area.y + area.height - foot, area.width, foot);
        Draw.block(g, palette.floor, key);
        BoardLegend legend = new BoardLegend();
        IntStream.of(1, most)
                .distinct()
                .filter(count -> IntStream.of(deaths).anyMatch(each -> each > 0))
                .forEach(count -> legend.add(
                        Words.of("deaths.count", count),
                        (on, x, y) -> SetsLayer.closedTile(on, x, y, palette.heat(count == 1 ? 0 : 1))));
        legend.paint(g, key, look);
    }
}
