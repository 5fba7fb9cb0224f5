package ghostlab.maze.generate;

import ghostlab.dice.Dice;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Open ground between large rounded obstacles, like the maps of many games. It is smooth noise, with its high parts walled. */
final class Caves {
    private static final int HIGHEST = 1000;
    private static final int WALL_ABOVE = 540;

    private Caves() {}

    static void carve(Plot plot, Dice dice) {
        int span = Math.max(4, Math.min(32, Math.min(plot.width, plot.height) / 6));
        IntBinaryOperator broad = noise(plot, span, dice);
        IntBinaryOperator fine = noise(plot, Math.max(2, span / 3), dice);
        plot.strew((x, y) -> (4 * broad.applyAsInt(x, y) + fine.applyAsInt(x, y)) / 5 > WALL_ABOVE);
    }

    /** A random height every so many tiles, and slopes between them. */
    private static IntBinaryOperator noise(Plot plot, int span, Dice dice) {
        int columns = plot.width / span + 2;
        int[] heights = IntStream.range(0, columns * (plot.height / span + 2))
                .map(at -> dice.roll(HIGHEST))
                .toArray();
        return (x, y) -> {
            int at = y / span * columns + x / span;
            int top = heights[at] * (span - x % span) + heights[at + 1] * (x % span);
            int bottom = heights[at + columns] * (span - x % span) + heights[at + columns + 1] * (x % span);
            return (top * (span - y % span) + bottom * (y % span)) / (span * span);
        };
    }
}
