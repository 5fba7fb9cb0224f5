package ghostlab.autopilot;

import ghostlab.game.Agent;
import ghostlab.ghost.GhostId;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What a computer player worked out at one tile.
 *
 * @param exits in the order of {@link Direction}
 * @param danger for a careful player, how many steps a ghost needs to each tile; for one that looks ahead, the round in which he is first caught there
 * @param wayOut the longest run that he is sure of, by the exit that he takes
 * @param toFood the way to what he means to eat
 * @param search null unless he looked ahead
 */
public record Thought(
        Agent agent,
        int tick,
        Tile tile,
        Direction facing,
        List<Option> exits,
        Direction choice,
        boolean hunting,
        SortedMap<Integer, Integer> danger,
        List<Integer> wayOut,
        List<Integer> toFood,
        @Nullable Search search) {
    public static final int NO_FOOD = -1;

    /**
     * One exit. He takes the one that is worth most.
     *
     * @param run the steps that he could go from there, ahead of every ghost
     * @param toFood in steps, or {@link #NO_FOOD}. With no run, it is the nearest ghost's steps to the tile
     * @param isPlain whether the number is exact: the food lies on the safe run, or alpha-beta cut nothing that could lower the value
     */
    public record Option(Direction direction, Tile tile, double worth, int run, int toFood, boolean isPlain) {}

    /** {@code depth} is less than the agent's where that would take too many positions. */
    public record Search(int depth, int positions, List<GhostId> ghosts) {}

    public Option exit(Direction direction) {
        return exits.stream()
                .filter(exit -> exit.direction() == direction)
                .findFirst()
                .orElseThrow();
    }

    /** The other exits that are worth as much as the one taken. */
    public List<Direction> ties() {
        return exits.stream()
                .filter(exit -> exit.direction() != choice
                        && exit.worth() == exit(choice).worth()
                        && (search == null || exit.isPlain()))
                .map(Option::direction)
                .toList();
    }
}
