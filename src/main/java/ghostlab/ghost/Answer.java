package ghostlab.ghost;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import java.util.List;

/**
 * What a student's program said at one turn. A list has one entry or none.
 *
 * @param exit none if the ghost is to steer for the target in its own way
 * @param note its own reason, or empty
 */
public record Answer(String program, List<Direction> exit, List<Tile> target, String note) {
    /** No maze is a quarter as wide, and squared distances stay small. */
    public static final int FARTHEST = 10_000;

    public Answer {
        if (exit.size() > 1 || target.size() > 1 || (exit.isEmpty() && target.isEmpty())) {
            throw new BadInputException("a program's answer is one exit, one target or both");
        }
        target.forEach(tile -> Names.requireBetween(
                (int) Math.min(Integer.MAX_VALUE, Math.max(Math.abs((long) tile.x()), Math.abs((long) tile.y()))),
                0,
                FARTHEST,
                "a target's distance from the corner"));
    }

    /** For Why. */
    public Phrase reason() {
        String key = note.isEmpty() ? "target.program" : "target.program-says";
        return target.isEmpty() ? Phrase.of(key, program, note) : Phrase.of(key + ".at", program, note, target.get(0));
    }
}
