package ghostlab.search;

import ghostlab.maze.Grid;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Path costs are whole numbers of 2^-24 tiles, so that sums are exact and equal costs really tie. */
public final class Cost {
    static final int FRACTION_BITS = 24;
    public static final long STEP = 1L << FRACTION_BITS;
    public static final long DIAGONAL = Math.round(Math.sqrt(2) * STEP);

    private Cost() {}

    /** What a move costs: its length, times the cost of the tile that it enters. */
    public static long ofMove(Grid grid, boolean diagonal, int entered) {
        long length = diagonal ? DIAGONAL : STEP;
        return grid.hasMud() ? length * grid.cell(entered).cost : length;
    }

    /** A cost in tiles, with no trailing zeros. */
    public static BigDecimal inTiles(long cost, int decimals) {
        BigDecimal tiles = BigDecimal.valueOf(cost)
                .divide(BigDecimal.valueOf(STEP), decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return tiles.scale() < 0 ? tiles.setScale(0) : tiles;
    }

    /** To a hundredth. Only a whole cost is written as a whole number. */
    public static String format(long cost) {
        return format(cost, 2);
    }

    public static String format(long cost, int decimals) {
        return cost % STEP == 0
                ? Long.toString(cost / STEP)
                : inTiles(cost, decimals).setScale(decimals).toPlainString();
    }
}
