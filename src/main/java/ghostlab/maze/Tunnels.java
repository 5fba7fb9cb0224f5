package ghostlab.maze;

import ghostlab.files.Names;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What to make of opposite open edges when a maze's file does not say. Only in what is plainly a Pac-Man maze are they a
 * tunnel. Elsewhere they are a way in and a way out, or there is simply no border.
 *
 * @param possible the axes on which the player can reach a pair of open edges
 * @param assumed those of them that are taken as tunnels
 */
public record Tunnels(Wrap possible, Wrap assumed) {
    /** {@code forSearching} says that its start is marked as a search's, not as a player. */
    public static Tunnels of(Maze maze, boolean forSearching) {
        Grid grid = maze.grid();
        int width = grid.width();
        int[] left = IntStream.range(0, grid.height()).map(y -> y * width).toArray();
        int[] top = IntStream.range(0, width).toArray();
        int across = width - 1;
        int down = grid.size() - width;
        if (openPairs(grid, left, across).count() + openPairs(grid, top, down).count() == 0) {
            return new Tunnels(Wrap.NONE, Wrap.NONE);
        }
        Regions regions = new Regions(grid.with(Wrap.BOTH));
        Tile marked = maze.marks().player();
        int player = marked != null ? grid.index(marked) : regions.tileOfMainRegion();
        IntPredicate reached = tile -> regions.connected(player, tile);
        boolean alongX = width > 2 && openPairs(grid, left, across).anyMatch(reached);
        boolean alongY = grid.height() > 2 && openPairs(grid, top, down).anyMatch(reached);
        boolean pacMan = !forSearching && maze.goal().isEmpty() && hasPacManParts(maze);
        boolean wrapsX = pacMan && alongX && isWalled(grid, left, across, reached);
        boolean wrapsY = pacMan && alongY && isWalled(grid, top, down, reached);
        return new Tunnels(Wrap.of(alongX, alongY), Wrap.of(wrapsX, wrapsY));
    }

    /** The tiles of an edge that are open, as are those so far on in the opposite edge. */
    private static IntStream openPairs(Grid grid, int[] edge, int opposite) {
        return IntStream.of(edge)
                .filter(tile ->
                        grid.cell(tile).isOpen() && grid.cell(tile + opposite).isOpen());
    }

    /** Whether both edges are wall but for gaps: the corners are shut, and so is more than half of each. */
    private static boolean isWalled(Grid grid, int[] edge, int opposite, IntPredicate reached) {
        return IntStream.of(0, opposite).allMatch(shift -> {
            IntPredicate gap = tile -> grid.cell(tile + shift).isOpen() && reached.test(tile + shift);
            return !gap.test(edge[0])
                    && !gap.test(edge[edge.length - 1])
                    && 2 * IntStream.of(edge).filter(gap).count() < edge.length;
        });
    }

    private static boolean hasPacManParts(Maze maze) {
        Grid grid = maze.grid();
        Marks marks = maze.marks();
        // In a maze with nothing to eat, a player who stands in the border is at its way in.
        Tile player = marks.player();
        boolean entering = player != null
                && Direction.ALL.stream().anyMatch(way -> !grid.contains(player.step(way)))
                && grid.tilesOf(Cell.DOT).findAny().isEmpty();
        return (player != null && !entering)
                || (marks.ghosts() != null && !marks.ghosts().isEmpty())
                || Stream.of(Cell.PELLET, Cell.DOOR)
                        .anyMatch(cell -> grid.tilesOf(cell).findAny().isPresent());
    }

    /** What was assumed, or nothing if there was no choice to make. */
    public String note() {
        if (possible == Wrap.NONE) {
            return "";
        }
        return "opposite open edges are " + (assumed == Wrap.NONE ? "not joined by a tunnel" : "taken as a tunnel")
                + " (wrap: " + Names.of(assumed) + ")";
    }
}
