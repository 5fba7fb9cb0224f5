package ghostlab.maze;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An unchanging rectangle of cells, seen as a graph. Hot loops name a tile by its index, {@code y * width + x}, and a
 * move by its way: 0 to 3 are the {@link Direction}s, and way {@code 4 + d} is the diagonal between d and the next.
 */
public final class Grid {
    /** The longest side of any maze. */
    public static final int MAX_SIDE = 2048;

    public static final int STRAIGHT_WAYS = 0x0F;
    public static final int ALL_WAYS = 0xFF;

    private static final int[] DX = {0, -1, 0, 1, -1, -1, 1, 1};
    private static final int[] DY = {-1, 0, 1, 0, -1, 1, 1, -1};
    private static final int[] WAYS = {4, 0, 7, 1, -1, 3, 5, 2, 6};
    private static final int ON_EDGE = 0x100;
    private static final int PLACE_SHIFT = 9;
    private static final Cell[] CELLS = Cell.values();

    private final int width;
    private final int height;
    private final Wrap wrap;
    private final byte[] cells;
    private final boolean hasMud;
    private final Memo memo = new Memo();

    /** 2^40 over the width, rounded up. Multiplying by it finds a row much faster than dividing. */
    private final long perWidth;

    /** For each tile, a bit for each way that leads to an open tile, and for one {@link #ON_EDGE} its place there. */
    private final short[] ways;

    /** For each way, what it adds to an index away from the edges. */
    private final int[] strides;

    /** The same for each of the nine places that a tile can be in: a first, middle or last row and column. */
    private final int[][] edgeStrides;

    /** Kept once it is known, since results are looked up by their query on every frame. */
    private int hash;

    public Grid(int width, int height, Wrap wrap, IntFunction<Cell> cellAt) {
        requireSize(width, height);
        this.width = width;
        this.height = height;
        // With a side of one or two tiles, a tunnel would join tiles that are neighbours already.
        this.wrap = Wrap.of(wrap.alongX() && width > 2, wrap.alongY() && height > 2);
        cells = new byte[width * height];
        ways = new short[cells.length];
        strides = IntStream.range(0, 8).map(way -> stride(width, way)).toArray();
        edgeStrides = new int[9][8];
        for (int place = 0; place < 9; place++) {
            int x = place % 3 * width / 2 - place % 3 / 2;
            int y = place / 3 * height / 2 - place / 6;
            Arrays.setAll(
                    edgeStrides[place],
                    way -> (Math.floorMod(y + DY[way], height) - y) * width + Math.floorMod(x + DX[way], width) - x);
        }
        perWidth = (1L << 40) / width + 1;
        boolean mud = false;
        for (int tile = 0; tile < cells.length; tile++) {
            Cell cell = cellAt.apply(tile);
            cells[tile] = (byte) cell.ordinal();
            mud |= cell.cost > 1;
        }
        hasMud = mud;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                ways[y * width + x] = (short) findWays(x, y);
            }
        }
    }

    /** A copy with some cells changed. Only the ways round them are worked out again, so it is quick in a large maze. */
    private Grid(Grid other, int[] changed, Cell cell) {
        width = other.width;
        height = other.height;
        wrap = other.wrap;
        perWidth = other.perWidth;
        strides = other.strides;
        edgeStrides = other.edgeStrides;
        cells = other.cells.clone();
        ways = other.ways.clone();
        for (int tile : changed) {
            cells[tile] = (byte) cell.ordinal();
        }
        hasMud = cell.cost > 1
                ? changed.length > 0 || other.hasMud
                : other.hasMud && IntStream.range(0, size()).anyMatch(tile -> cell(tile).cost > 1);
        BitSet touched = new BitSet();
        for (int tile : changed) {
            for (int way = 0; way < 8 && other.cell(tile).isOpen() != cell.isOpen(); way++) {
                int next = step(tile, way);
                if (next >= 0) {
                    touched.set(next);
                }
            }
        }
        touched.stream().forEach(tile -> ways[tile] = (short) findWays(x(tile), y(tile)));
    }

    public static void requireSize(long width, long height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new BadInputException(
                    "a maze of " + width + "x" + height + " tiles is outside the limits, 1x1 to 2048x2048");
        }
    }

    private int findWays(int x, int y) {
        boolean onEdge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        int found = onEdge ? ON_EDGE | (3 * third(y, height) + third(x, width)) << PLACE_SHIFT : 0;
        for (int way = 0; way < 8; way++) {
            int next = onEdge ? indexThroughTunnel(x + DX[way], y + DY[way]) : y * width + x + strides[way];
            int flanks = way < 4 ? 0 : (1 << (way - 4)) | (1 << ((way - 3) % 4));
            if (next >= 0 && cell(next).isOpen() && (found & flanks) == flanks) {
                found |= 1 << way;
            }
        }
        return found;
    }

    private static int third(int at, int side) {
        return at == 0 ? 0 : at == side - 1 ? 2 : 1;
    }

    private int indexThroughTunnel(int x, int y) {
        int column = wrap.alongX() ? Math.floorMod(x, width) : x;
        int row = wrap.alongY() ? Math.floorMod(y, height) : y;
        return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
    }

    /** A bit for each way that leads to an open tile. Diagonals cut no corners. */
    public int ways(int tile) {
        return ways[tile] & ALL_WAYS;
    }

    public static int bitOfOpposite(int way) {
        return 1 << (way ^ 2);
    }

    /** The open exits among the four directions. */
    public int exits(int tile) {
        return ways[tile] & STRAIGHT_WAYS;
    }

    /** The tile one move away, through a tunnel if need be, or -1 if that is off the board. */
    public int step(int tile, int way) {
        return (ways[tile] & ON_EDGE) == 0
                ? tile + strides[way]
                : indexThroughTunnel(x(tile) + DX[way], y(tile) + DY[way]);
    }

    /** What a way adds to a tile's index, away from the edges. */
    public static int stride(int width, int way) {
        return DY[way] * width + DX[way];
    }

    /** The way that moves by -1, 0 or 1 along each axis. */
    public static int way(int dx, int dy) {
        return WAYS[3 * (dy + 1) + dx + 1];
    }

    public boolean isOnEdge(int tile) {
        return (ways[tile] & ON_EDGE) != 0;
    }

    /** What each way adds to a tile's index. Every edge wraps here, so even a shut way stays on the board. Read only. */
    public int[] stridesFrom(int tile) {
        return (ways[tile] & ON_EDGE) == 0 ? strides : edgeStrides[ways[tile] >> PLACE_SHIFT];
    }

    public int step(int tile, Direction direction) {
        return step(tile, direction.ordinal());
    }

    /** The directions in which someone could have come on to a tile. */
    public List<Direction> entries(Tile tile) {
        return Direction.ALL.stream()
                .filter(way -> way.opposite().isIn(exits(index(tile))))
                .toList();
    }

    /** The direction of the straight move between two tiles, or null if they are not side by side. */
    public @Nullable Direction directionBetween(int from, int to) {
        for (Direction direction : Direction.ALL) {
            if (step(from, direction) == to) {
                return direction;
            }
        }
        return null;
    }

    public Cell cell(int tile) {
        return CELLS[cells[tile]];
    }

    /** Everything beyond the edge counts as wall. */
    public Cell cell(Tile tile) {
        return contains(tile) ? cell(index(tile)) : Cell.WALL;
    }

    public boolean contains(Tile tile) {
        return tile.x() >= 0 && tile.y() >= 0 && tile.x() < width && tile.y() < height;
    }

    public Tile requireInside(Tile tile, String role) {
        if (!contains(tile)) {
            throw new BadInputException(role + " " + tile + " is outside the " + width + "x" + height + " maze");
        }
        return tile;
    }

    /** The index of a tile that can be stood on; any other is refused, with the reason. */
    public int requireOpen(Tile tile, String role) {
        requireInside(tile, role);
        if (!cell(tile).isOpen()) {
            throw new BadInputException(role + " " + tile + " is a " + Names.of(cell(tile)));
        }
        return index(tile);
    }

    public int index(Tile tile) {
        return tile.y() * width + tile.x();
    }

    public Tile tile(int index) {
        return new Tile(x(index), y(index));
    }

    public int x(int index) {
        return index - y(index) * width;
    }

    public int y(int index) {
        return (int) ((index * perWidth) >>> 40);
    }

    /** Whether any tile costs more than 1. */
    public boolean hasMud() {
        return hasMud;
    }

    public IntStream tilesOf(Cell kind) {
        return IntStream.range(0, size()).filter(tile -> cell(tile) == kind);
    }

    public Grid with(Tile changed, Cell cell) {
        return with(new int[] {index(changed)}, cell);
    }

    public Grid with(int[] changed, Cell cell) {
        return new Grid(this, changed, cell);
    }

    public Grid with(Wrap tunnels) {
        return tunnels == wrap ? this : new Grid(width, height, tunnels, this::cell);
    }

    /** The same grid with an empty memo, for timing what goes into one. */
    public Grid copy() {
        return with(new int[0], Cell.FLOOR);
    }

    public Memo memo() {
        return memo;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int size() {
        return cells.length;
    }

    public Wrap wrap() {
        return wrap;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Grid grid
                        && width == grid.width
                        && wrap == grid.wrap
                        && Arrays.equals(cells, grid.cells));
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = 31 * width + Arrays.hashCode(cells);
        }
        return hash;
    }
}
