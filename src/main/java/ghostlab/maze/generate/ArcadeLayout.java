package ghostlab.maze.generate;

import ghostlab.dice.Dice;
import ghostlab.maze.Cell;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A maze in the arcade's manner. The left half starts as a lattice of streets, and streets are closed at random to merge
 * the blocks between them. Every crossing keeps two streets, so there are no dead ends; and a block never grows past
 * three cells, which is too few to wall anything in.
 */
final class ArcadeLayout {
    private static final int LARGEST_BLOCK = 3;
    private static final int STREET_SPACING = 3;

    /** From a crossing to the next one across or down. One across from the last column joins the mirror image. */
    private record Street(int column, int row, boolean across) {}

    private final Plot plot;
    private final Dice dice;
    private final int[] xs;
    private final int[] ys;

    /** The row of crossings that runs along the top of the house. */
    private final int houseRow;

    private final int[] streetsAt;
    private final int[] blockOf;
    private final int[] blockSize;

    ArcadeLayout(Plot plot, Dice dice) {
        this.plot = plot;
        this.dice = dice;
        xs = spaced(1, plot.width / 2 - (plot.width == 13 ? 1 : 2), 2);
        int houseHeight = plot.height >= 21 ? 6 : 4;
        int houseTop = (plot.height - houseHeight - 1) / 2;
        int[] above = spaced(1, houseTop, 1);
        houseRow = above.length - 1;
        ys = IntStream.concat(IntStream.of(above), IntStream.of(spaced(houseTop + houseHeight, plot.height - 2, 1)))
                .toArray();
        streetsAt = new int[xs.length * ys.length];
        blockOf = IntStream.range(0, streetsAt.length).toArray();
        blockSize = new int[streetsAt.length];
        // A cell on the centre line counts double, because whatever joins it is mirrored on to it too.
        Arrays.setAll(blockSize, cell -> cell % xs.length == xs.length - 1 ? 2 : 1);
    }

    /** Evenly spread positions from the first to the last. */
    private static int[] spaced(int first, int last, int leastGaps) {
        int gaps = Math.max(leastGaps, (last - first) / STREET_SPACING);
        return IntStream.rangeClosed(0, gaps)
                .map(at -> first + (last - first) * at / gaps)
                .toArray();
    }

    Maze build(String name) {
        List<Street> streets = new ArrayList<>();
        for (int row = 0; row < ys.length; row++) {
            for (int column = 0; column < xs.length; column++) {
                streets.add(new Street(column, row, true));
                if (row + 1 < ys.length && !(row == houseRow && column == xs.length - 1)) {
                    streets.add(new Street(column, row, false));
                }
            }
        }
        streets.forEach(street -> IntStream.of(ends(street)).forEach(end -> streetsAt[end]++));
        for (int left = streets.size(); left > 0; left--) {
            Collections.swap(streets, dice.roll(left), left - 1);
            if (!close(streets.get(left - 1))) {
                pave(streets.get(left - 1));
            }
        }
        int middle = (plot.width - 1) / 2;
        plot.fill(xs[xs.length - 2] + 2, ys[houseRow] + 2, middle, ys[houseRow + 1] - 2, Cell.FLOOR);
        plot.set(middle, ys[houseRow] + 1, Cell.DOOR);
        plot.set(0, (ys[houseRow] + ys[houseRow + 1]) / 2, Cell.FLOOR);
        plot.set(1, ys[0] + 1, Cell.PELLET);
        plot.set(1, ys[ys.length - 1] - 1, Cell.PELLET);
        Tile player = new Tile(middle, ys[houseRow + 2]);
        plot.set(player.x(), player.y(), Cell.FLOOR);
        plot.mirror();
        Tile fruit = new Tile(middle, ys[houseRow + 1]);
        Marks marks = new Marks(player, null, null, fruit, null, List.of(), null, plot.width % 2 == 0);
        return new Maze(name, "", plot.grid(Wrap.X), marks);
    }

    private int[] ends(Street street) {
        int from = street.row() * xs.length + street.column();
        return !street.across()
                ? new int[] {from, from + xs.length}
                : street.column() + 1 < xs.length ? new int[] {from, from + 1} : new int[] {from};
    }

    private boolean ringsHouse(Street street) {
        return street.column() >= xs.length - 2
                && (street.row() == houseRow || (street.across() && street.row() == houseRow + 1));
    }

    /** Closes a street if the promises allow it, and says whether it did. */
    private boolean close(Street street) {
        boolean onRim = street.across() ? street.row() == 0 || street.row() == ys.length - 1 : street.column() == 0;
        boolean holdsPlayer = street.equals(new Street(xs.length - 1, houseRow + 2, true));
        if (onRim
                || holdsPlayer
                || ringsHouse(street)
                || IntStream.of(ends(street)).anyMatch(end -> streetsAt[end] <= 2)) {
            return false;
        }
        // A cell is named by the crossing at its top left.
        int cell = street.row() * xs.length + street.column();
        int one = block(cell);
        int other = block(cell - (street.across() ? xs.length : 1));
        if (blockSize[one] + blockSize[other] > LARGEST_BLOCK) {
            return false;
        }
        blockOf[other] = one;
        blockSize[one] += blockSize[other];
        IntStream.of(ends(street)).forEach(end -> streetsAt[end]--);
        return true;
    }

    private int block(int cell) {
        return blockOf[cell] == cell ? cell : block(blockOf[cell]);
    }

    private void pave(Street street) {
        int x = xs[street.column()];
        int y = ys[street.row()];
        int toX =
                !street.across() ? x : street.column() + 1 < xs.length ? xs[street.column() + 1] : (plot.width - 1) / 2;
        plot.fill(x, y, toX, street.across() ? y : ys[street.row() + 1], Cell.DOT);
    }
}
