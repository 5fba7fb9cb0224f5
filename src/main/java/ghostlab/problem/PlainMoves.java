package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.search.Cost;
import ghostlab.search.Move;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Away from edges and mud, a tile's moves depend only on its open ways, so all grids of one width share this table. */
final class PlainMoves {
    static final long DIAGONAL = Math.round(Math.sqrt(2) * Cost.STEP);

    /** Threads may both make a table that is missing. Its field is final, so either sees the other's whole. */
    private static final @Nullable PlainMoves[][] MADE = new PlainMoves[Convention.values().length][Grid.MAX_SIDE + 1];

    /** For each set of ways. */
    final Move[][] byWays = new Move[Grid.ALL_WAYS + 1][];

    private PlainMoves(int width, Convention convention) {
        Move[] each = IntStream.range(0, 8)
                .mapToObj(way -> new Move(Grid.stride(width, way), length(way)))
                .toArray(Move[]::new);
        Arrays.setAll(
                byWays,
                ways -> IntStream.of(convention.inOrder(ways))
                        .mapToObj(way -> each[way])
                        .toArray(Move[]::new));
    }

    static PlainMoves of(int width, Convention convention) {
        PlainMoves table = MADE[convention.ordinal()][width];
        if (table == null) {
            table = new PlainMoves(width, convention);
            MADE[convention.ordinal()][width] = table;
        }
        return table;
    }

    static long length(int way) {
        return way < 4 ? Cost.STEP : DIAGONAL;
    }
}
