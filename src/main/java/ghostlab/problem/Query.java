package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;

/**
 * One question for a search: a way between two tile indices.
 *
 * @param barred a bit for each direction that the first move may not take, as a ghost may not reverse
 */
public record Query(Grid grid, int start, int goal, Moves moves, int barred) {
    public Query(Grid grid, int start, int goal) {
        this(grid, start, goal, Moves.FOUR, 0);
    }

    public Query barring(int ways) {
        return new Query(grid, start, goal, moves, ways);
    }

    public Query between(int newStart, int newGoal) {
        return new Query(grid, newStart, newGoal, moves, 0);
    }

    public Tile startTile() {
        return grid.tile(start);
    }

    public Tile goalTile() {
        return grid.tile(goal);
    }
}
