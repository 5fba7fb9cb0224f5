package ghostlab.maze;

import ghostlab.files.BadInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out from a maze's shape whatever its file leaves unsaid. */
public final class Defaults {
    public static final int MAX_GHOSTS = 4;
    private static final int SLOW_TILES_PER_MOUTH = 5;

    private Defaults() {}

    /** The same maze with every mark that play needs, and at most four ghosts. */
    public static Maze resolve(Maze maze) {
        Grid grid = maze.grid();
        Marks marks = maze.marks();
        Regions regions = new Regions(grid);
        Tile player = start(maze);
        List<Tile> ghosts = marks.ghosts() != null ? spread(marks.ghosts()) : ghostStarts(grid, regions, player);
        Tile middle = new Tile((grid.width() - 1) / 2, grid.height() / 2 + 2);
        Tile fruit =
                marks.fruit() != null ? marks.fruit() : grid.tile(regions.nearestReachable(grid.index(player), middle));
        List<Tile> corners = List.of(
                new Tile(grid.width() - 3, -4), new Tile(2, -4),
                new Tile(grid.width() - 1, grid.height()), new Tile(0, grid.height()));
        List<Tile> scatter = Objects.requireNonNullElse(marks.scatter(), corners);
        List<Tile> slow = marks.slow() != null ? marks.slow() : tunnelMouths(grid);
        return maze.with(new Marks(player, ghosts, marks.goal(), fruit, scatter, marks.noUp(), slow, marks.straddle()));
    }

    /** A maze that says it has no ghosts is given four, since there would be nothing to measure on it. */
    public static Maze withSomeGhosts(Maze maze) {
        return List.of().equals(maze.marks().ghosts()) ? withGhosts(maze, MAX_GHOSTS) : maze;
    }

    /** The same maze with this many ghosts: its own first, then more in the default places. */
    public static Maze withGhosts(Maze maze, int count) {
        Marks resolved = resolve(maze).marks();
        Tile player = Objects.requireNonNull(resolved.player());
        List<Tile> starts = new ArrayList<>(Objects.requireNonNull(resolved.ghosts()));
        List<Tile> spare = ghostStarts(maze.grid(), new Regions(maze.grid()), player);
        while (starts.size() < count) {
            starts.add(spare.stream()
                    .filter(tile -> !starts.contains(tile))
                    .findFirst()
                    .orElse(spare.get(0)));
        }
        Marks marks = maze.marks();
        return maze.with(marks.withStarts(marks.player(), List.copyOf(starts.subList(0, count)), marks.goal()));
    }

    /** Where the player or a search starts: the mark, or else low in the middle of the main region, as in the arcade. */
    public static Tile start(Maze maze) {
        Tile marked = maze.marks().player();
        return marked != null ? marked : lowInTheMiddle(maze.grid());
    }

    /** Where a search ends: the marked goal, the only dot, or else the tile farthest from the start. */
    public static Tile goal(Maze maze, Tile start) {
        Grid grid = maze.grid();
        int from = grid.index(start);
        return maze.goal().orElseGet(() -> grid.tile(farthest(Regions.stepsFrom(grid, from), from)));
    }

    private static int farthest(int[] steps, int from) {
        return IntStream.range(0, steps.length).reduce(from, (best, tile) -> steps[tile] > steps[best] ? tile : best);
    }

    /** Says which ends of a search were chosen because the maze marks none. Pass null for one that the user gave. */
    public static List<String> endsAssumed(Maze maze, @Nullable Tile start, @Nullable Tile goal) {
        List<String> notes = new ArrayList<>();
        if (start != null && maze.marks().player() == null) {
            notes.add("no start is marked, so " + start + " is used");
        }
        if (goal != null && maze.goal().isEmpty()) {
            notes.add("no goal is marked, so " + goal + " is used");
        }
        return notes;
    }

    private static Tile lowInTheMiddle(Grid grid) {
        Regions regions = new Regions(grid);
        int main = regions.tileOfMainRegion();
        if (main < 0) {
            throw new BadInputException("the maze has no floor to stand on");
        }
        return grid.tile(regions.nearestReachable(main, new Tile((grid.width() - 1) / 2, grid.height() * 3 / 4)));
    }

    private static List<Tile> spread(List<Tile> places) {
        if (places.size() <= MAX_GHOSTS) {
            return places;
        }
        return IntStream.range(0, MAX_GHOSTS)
                .mapToObj(ghost -> places.get(ghost * (places.size() - 1) / (MAX_GHOSTS - 1)))
                .toList();
    }

    /** One on the doorstep and three inside the house; with no house, the tiles farthest from the player. */
    private static List<Tile> ghostStarts(Grid grid, Regions regions, Tile player) {
        House house = House.find(grid, regions, grid.index(player));
        if (house != null) {
            Tile centre = grid.tile(house.centre());
            return List.of(
                    grid.tile(house.doorstep()),
                    centre,
                    grid.tile(regions.nearestReachable(house.centre(), centre.plus(-2, 0))),
                    grid.tile(regions.nearestReachable(house.centre(), centre.plus(2, 0))));
        }
        int[] steps = Regions.stepsFrom(grid, grid.index(player));
        List<Tile> starts = new ArrayList<>();
        while (starts.size() < MAX_GHOSTS) {
            int farthest = farthest(steps, grid.index(player));
            // In a maze of very few tiles, ghosts share one rather than start on the player.
            starts.add(steps[farthest] == 0 && !starts.isEmpty() ? starts.get(0) : grid.tile(farthest));
            steps[farthest] = 0;
        }
        return List.copyOf(starts);
    }

    /** The straight corridor that leads in from each end of each tunnel. */
    private static List<Tile> tunnelMouths(Grid grid) {
        BitSet slow = new BitSet();
        for (int edge = 0; edge < grid.size(); edge++) {
            for (Direction out : Direction.ALL) {
                int corridor = out.bit() | out.opposite().bit();
                if (grid.exits(edge) != corridor
                        || grid.contains(grid.tile(edge).step(out))) {
                    continue;
                }
                int tile = edge;
                for (int depth = 0;
                        depth < SLOW_TILES_PER_MOUTH
                                && grid.exits(tile) == corridor
                                && grid.cell(tile).isOpen();
                        depth++) {
                    slow.set(tile);
                    tile = grid.step(tile, out.opposite());
                }
            }
        }
        return slow.stream().mapToObj(grid::tile).toList();
    }
}
