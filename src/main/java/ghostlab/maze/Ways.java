package ghostlab.maze;

/**
 * The eight ways out of a tile, and sets of them as bits. Ways 0 to 3 are up, left, down and right, and way 4 + n is the diagonal
 * between way n and the way to its left.
 */
public final class Ways {
    public static final int COUNT = 8;
    public static final int NONE = 0;

    private Ways() {}

    /** The set of just this way. */
    public static int only(int way) {
        return 1 << way;
    }

    public static boolean contains(int ways, int way) {
        return (ways & only(way)) != 0;
    }

    public static int first(int ways) {
        return Integer.numberOfTrailingZeros(ways);
    }

    public static int withoutFirst(int ways) {
        return ways & ways - 1;
    }

    public static boolean isDiagonal(int way) {
        return way >= 4;
    }

    public static boolean isHorizontal(int straight) {
        return straight % 2 == 1;
    }

    public static int leftOf(int straight) {
        return (straight + 1) & 3;
    }

    public static int opposite(int straight) {
        return (straight + 2) & 3;
    }

    public static int rightOf(int straight) {
        return (straight + 3) & 3;
    }

    public static int sidesOf(int straight) {
        return only(leftOf(straight)) | only(rightOf(straight));
    }

    /** The diagonal between a straight way and the way to its left. */
    public static int halfLeftOf(int straight) {
        return 4 + straight;
    }

    public static int halfRightOf(int straight) {
        return 4 + rightOf(straight);
    }

    /** The two straight ways that make up a diagonal. */
    public static int partsOf(int diagonal) {
        return only(diagonal - 4) | only(leftOf(diagonal - 4));
    }
}
