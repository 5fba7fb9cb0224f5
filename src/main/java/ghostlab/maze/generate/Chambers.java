package ghostlab.maze.generate;

import ghostlab.dice.Dice;
import ghostlab.maze.Cell;
import ghostlab.maze.Direction;
import java.util.Arrays;

/** A grid of chambers joined by a random walk that backs up when it is stuck. Chambers of one tile make a perfect maze. */
final class Chambers {
    private final Plot plot;
    private final Dice dice;
    private final int side;
    private final int columns;
    private final int rows;

    private Chambers(Plot plot, Dice dice, int side) {
        this.plot = plot;
        this.dice = dice;
        this.side = side;
        columns = (plot.width - 3) / (side + 1) + 1;
        rows = (plot.height - 3) / (side + 1) + 1;
    }

    /** {@code extraDoors} is the percentage of other walls that get a doorway too, which makes loops. */
    static void carve(Plot plot, Dice dice, int side, int extraDoors) {
        new Chambers(plot, dice, side).carve(extraDoors);
    }

    private void carve(int extraDoors) {
        int[] trail = new int[columns * rows];
        int[] cameFrom = new int[columns * rows];
        Arrays.fill(cameFrom, -1);
        cameFrom[0] = 0;
        int depth = 0;
        while (depth >= 0) {
            int next = unvisitedNeighbour(trail[depth], cameFrom);
            if (next < 0) {
                depth--;
            } else {
                cameFrom[next] = trail[depth];
                trail[++depth] = next;
            }
        }
        for (int chamber = 0; chamber < trail.length; chamber++) {
            int left = 1 + chamber % columns * (side + 1);
            int top = 1 + chamber / columns * (side + 1);
            int right = Math.min(left + side, plot.width - 1) - 1;
            int bottom = Math.min(top + side, plot.height - 1) - 1;
            plot.fill(left, top, right, bottom, Cell.DOT);
            if (left > 1 && hasDoor(chamber, chamber - 1, cameFrom, extraDoors)) {
                plot.set(left - 1, top + dice.roll(bottom - top + 1), Cell.DOT);
            }
            if (top > 1 && hasDoor(chamber, chamber - columns, cameFrom, extraDoors)) {
                plot.set(left + dice.roll(right - left + 1), top - 1, Cell.DOT);
            }
        }
    }

    private boolean hasDoor(int one, int other, int[] cameFrom, int extraDoors) {
        return cameFrom[one] == other || cameFrom[other] == one || dice.roll(100) < extraDoors;
    }

    private int unvisitedNeighbour(int chamber, int[] cameFrom) {
        int chosen = -1;
        int seen = 0;
        for (Direction way : Direction.ALL) {
            int x = chamber % columns + way.dx;
            int y = chamber / columns + way.dy;
            boolean inside = x >= 0 && y >= 0 && x < columns && y < rows;
            if (inside && cameFrom[y * columns + x] < 0 && dice.roll(++seen) == 0) {
                chosen = y * columns + x;
            }
        }
        return chosen;
    }
}
