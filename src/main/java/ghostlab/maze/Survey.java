package ghostlab.maze;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What is worth knowing about a maze before playing it.
 *
 * @param assumptions what {@link Defaults} decides because the file is silent
 * @param problems what its author probably did not intend
 * @param faults the tiles that those problems are on
 */
public record Survey(
        int dots, int pellets, int ghosts, List<String> assumptions, List<String> problems, BitSet faults) {
    public static Survey of(Maze maze) {
        Grid grid = maze.grid();
        Marks marks = maze.marks();
        Regions regions = new Regions(grid);
        List<String> assumptions = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        BitSet faults = new BitSet();
        int ghosts = marks.ghosts() == null
                ? Defaults.MAX_GHOSTS
                : Math.min(Defaults.MAX_GHOSTS, marks.ghosts().size());
        if (regions.tileOfMainRegion() < 0) {
            problems.add("there is no floor to stand on");
        } else {
            Tile start = Defaults.start(maze);
            if (marks.player() == null) {
                assumptions.add("no start is marked, so the player starts at " + start);
            }
            findSealed(maze, regions, grid.index(start), problems, faults);
            if (Playfield.fits(grid)) {
                surveyPlay(maze, assumptions, problems, faults);
            } else {
                assumptions.add("it is past the limit of 256x256 for play, so it is for searching only");
            }
        }
        int dots = (int) grid.tilesOf(Cell.DOT).count();
        int pellets = (int) grid.tilesOf(Cell.PELLET).count();
        return new Survey(dots, pellets, ghosts, assumptions, problems, faults);
    }

    private static void findSealed(Maze maze, Regions regions, int start, List<String> problems, BitSet faults) {
        Grid grid = maze.grid();
        IntStream.range(0, grid.size())
                .filter(tile -> grid.cell(tile).isFood() && !regions.connected(start, tile))
                .forEach(faults::set);
        if (!faults.isEmpty()) {
            problems.add((faults.cardinality() == 1 ? "1 dot is" : faults.cardinality() + " dots are")
                    + " out of reach, and not needed to clear the level");
        }
        Tile goal = maze.marks().goal();
        if (goal != null && !regions.connected(start, grid.index(goal))) {
            problems.add("the goal at " + goal + " is out of reach");
            faults.set(grid.index(goal));
        }
    }

    private static void surveyPlay(Maze maze, List<String> assumptions, List<String> problems, BitSet faults) {
        Playfield field = Playfield.of(maze);
        Grid grid = maze.grid();
        List<Tile> marked = maze.marks().ghosts();
        String starts = field.ghostStarts().stream().map(Tile::toString).collect(Collectors.joining(" "));
        if (marked == null) {
            assumptions.add("no ghosts are marked, so four start at " + starts);
        } else if (marked.size() > Defaults.MAX_GHOSTS) {
            assumptions.add("of " + marked.size() + " ghost marks, four are used: " + starts);
        } else if (marked.isEmpty()) {
            assumptions.add("it has no ghosts until some are added");
        }
        if (!field.hasHouse() && !field.ghostStarts().isEmpty()) {
            assumptions.add("there is no house, so eaten ghosts revive where they started");
        }
        if (IntStream.range(0, grid.size()).noneMatch(tile -> grid.cell(tile).isFood())) {
            assumptions.add("there are no dots, so the level never ends");
        }
        for (Tile ghost : field.ghostStarts()) {
            boolean sealed = !field.isInHouse(ghost)
                    && !field.regions().connected(grid.index(field.playerStart()), grid.index(ghost));
            if (sealed || ghost.equals(field.playerStart())) {
                problems.add("the ghost at " + ghost + (sealed ? " is walled in" : " starts on the player"));
                faults.set(grid.index(ghost));
            }
        }
        int[] strayDoors = grid.tilesOf(Cell.DOOR)
                .filter(door -> Direction.ALL.stream()
                        .noneMatch(way -> field.isInHouse(grid.tile(door).step(way))))
                .toArray();
        if (strayDoors.length > 0) {
            problems.add("the door at " + grid.tile(strayDoors[0]) + " leads to no house, so it acts as a wall");
            IntStream.of(strayDoors).forEach(faults::set);
        }
    }
}
