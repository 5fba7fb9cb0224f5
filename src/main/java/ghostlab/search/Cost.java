package ghostlab.search;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Path costs are whole numbers of 2^-24 steps, so that sums are exact and equal costs really tie. */
public final class Cost {
    public static final int FRACTION_BITS = 24;
    public static final long STEP = 1L << FRACTION_BITS;
    /** Square roots are rounded, so two costs that differ by no more than this may really be equal. */
    public static final long ROUNDING = STEP / 4096;

    private Cost() {}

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
