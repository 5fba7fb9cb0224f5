package ghostlab.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tiles of the shapes that can be drawn on a maze. */
public final class Shapes {
    private Shapes() {}

    /** A line whose tiles share sides, so that it is a whole wall, or a corridor that can be walked. */
    public static List<Tile> line(Tile from, Tile to) {
        int across = Math.abs(to.x() - from.x());
        int down = Math.abs(to.y() - from.y());
        List<Tile> tiles = new ArrayList<>(List.of(from));
        int x = 0;
        int y = 0;
        while (x < across || y < down) {
            if ((2L * x + 1) * down < (2L * y + 1) * across) {
                x++;
            } else {
                y++;
            }
            tiles.add(from.plus(x * Integer.signum(to.x() - from.x()), y * Integer.signum(to.y() - from.y())));
        }
        return tiles;
    }

    /** The rim of the rectangle between two corners. */
    public static List<Tile> rectangle(Tile corner, Tile opposite) {
        Tile across = new Tile(opposite.x(), corner.y());
        Tile down = new Tile(corner.x(), opposite.y());
        return Stream.of(line(corner, across), line(across, opposite), line(opposite, down), line(down, corner))
                .flatMap(List::stream)
                .toList();
    }

    /** The indices of a tile and of all those of its kind that it touches, directly or through others. */
    public static IntStream patch(Grid grid, Tile tile) {
        Cell kind = grid.cell(tile);
        int[] found = new int[grid.size()];
        BitSet seen = new BitSet(grid.size());
        found[0] = grid.index(tile);
        seen.set(found[0]);
        int count = 1;
        for (int at = 0; at < count; at++) {
            int x = grid.x(found[at]);
            for (Direction way : Direction.ALL) {
                int next = found[at] + way.dx + way.dy * grid.width();
                boolean onBoard = x + way.dx >= 0 && x + way.dx < grid.width() && next >= 0 && next < grid.size();
                if (onBoard && !seen.get(next) && grid.cell(next) == kind) {
                    seen.set(next);
                    found[count++] = next;
                }
            }
        }
        return Arrays.stream(found, 0, count);
    }
}
