package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.util.Arrays;

/** Cheapest costs by relaxing every move until nothing changes. It shares no code with the searches under test. */
final class Reference {
    private Reference() {}

    /** The least cost in tiles, or the fewest moves if costs are ignored; infinite if there is no way. */
    static double cost(Query query, boolean ignoreCosts) {
        Grid grid = query.grid();
        double[] best = new double[grid.size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        best[query.start()] = 0;
        boolean improved = true;
        while (improved) {
            improved = false;
            for (int tile = 0; tile < best.length; tile++) {
                for (int move = 0; move < 9 && best[tile] < Double.POSITIVE_INFINITY; move++) {
                    int dx = move % 3 - 1;
                    int dy = move / 3 - 1;
                    int next = open(grid, tile, dx, dy);
                    boolean diagonal = dx != 0 && dy != 0;
                    if (next < 0
                            || (diagonal
                                    && (query.moves() == Moves.FOUR
                                            || open(grid, tile, dx, 0) < 0
                                            || open(grid, tile, 0, dy) < 0))) {
                        continue;
                    }
                    double cost = best[tile] + (ignoreCosts ? 1 : Math.hypot(dx, dy) * grid.cell(next).cost);
                    if (cost < best[next] - 1e-9) {
                        best[next] = cost;
                        improved = true;
                    }
                }
            }
        }
        return best[query.goal()];
    }

    private static int open(Grid grid, int tile, int dx, int dy) {
        int x = tile % grid.width() + dx;
        int y = tile / grid.width() + dy;
        Tile next = new Tile(
                grid.wrap().alongX() ? Math.floorMod(x, grid.width()) : x,
                grid.wrap().alongY() ? Math.floorMod(y, grid.height()) : y);
        return grid.cell(next).isOpen() ? next.y() * grid.width() + next.x() : -1;
    }
}
