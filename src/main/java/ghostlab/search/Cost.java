package ghostlab.search;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Path costs are whole numbers of small parts of a step, so that sums are exact and equal costs really tie. */
public final class Cost {
    /** A multiple of a million, so that 0.1 + 0.2 is exactly 0.3. */
    public static final long STEP = 16_000_000;

    /** The decimals that a cost can have without being rounded. */
    public static final int DECIMALS = 6;

    /** Square roots are rounded, so two costs that differ by no more than this may really be equal. */
    public static final long ROUNDING = STEP / 4096;

    private Cost() {}

    public static long of(BigDecimal steps) {
        return steps.setScale(DECIMALS, RoundingMode.HALF_UP)
                .multiply(BigDecimal.valueOf(STEP))
                .longValueExact();
    }

    /** In full, as a file would have it. */
    public static String exact(long cost) {
        return inTiles(cost, DECIMALS).toPlainString();
    }

    /** A cost in tiles, with no trailing zeros. */
    public static BigDecimal inTiles(long cost, int decimals) {
        BigDecimal tiles = BigDecimal.valueOf(cost)
                .divide(BigDecimal.valueOf(STEP), decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return tiles.scale() < 0 ? tiles.setScale(0) : tiles;
    }

    /** To a hundredth, unless it is tiny or has an exact third decimal. Only a rounded cost can end in a zero. */
    public static String format(long cost) {
        return format(cost, 2);
    }

    /** "=" if a + weight × b comes to the total as all three are printed, and "≈" if their rounding shows. */
    public static String equalsSign(long a, double weight, long b, long total) {
        BigDecimal sum =
                new BigDecimal(format(b)).multiply(BigDecimal.valueOf(weight)).add(new BigDecimal(format(a)));
        return sum.compareTo(new BigDecimal(format(total))) == 0 ? "=" : "≈";
    }

    public static String format(long cost, int decimals) {
        if (cost % STEP == 0) {
            return Long.toString(cost / STEP);
        }
        boolean isShort = cost % (STEP / (decimals > 1 ? 1000 : 10)) == 0;
        return isShort || (decimals > 1 && cost < STEP / 100)
                ? exact(cost)
                : inTiles(cost, decimals).setScale(decimals).toPlainString();
    }
}
