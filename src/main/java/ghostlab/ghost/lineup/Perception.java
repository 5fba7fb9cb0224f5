package ghostlab.ghost.lineup;

import ghostlab.dice.Dice;
import ghostlab.files.Names;
import ghostlab.ghost.TargetRule;
import ghostlab.ghost.Workings;
import ghostlab.ghost.World;
import ghostlab.ghost.machine.Condition;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import org.jspecify.annotations.Nullable;

/**
 * What a ghost knows of the player, how old it is and how exact.
 *
 * @param lookEvery ticks between looks; 0 looks at every decision
 * @param onlyWhenApproached whether it looks only while the player comes toward it, and otherwise returns to its post
 * @param aimError the most tiles by which it misplaces him, on each axis
 * @param redrawError whether the error is drawn afresh at each decision, not held until the next look
 */
public record Perception(int lookEvery, boolean onlyWhenApproached, int aimError, boolean redrawError) {
    public static final Perception PERFECT = new Perception(0, false, 0, false);

    /** Where the player was at a look, and where the ghost took him to be. */
    public record Sighting(Tile seen, Direction facing, Tile believed, int playTick) {}

    public Perception {
        Names.requireBetween(lookEvery, 0, Condition.MAX_TICKS, "the ticks between looks");
        Names.requireBetween(aimError, 0, TargetRule.MAX_TILES, "the aim error");
    }

    /** Whether the ghost pays the player any attention from this tile. */
    public boolean attends(World world, Tile ghost) {
        if (!onlyWhenApproached) {
            return true;
        }
        Tile player = world.playerTile();
        Direction facing = world.playerFacing();
        return facing.dx * (ghost.x() - player.x()) + facing.dy * (ghost.y() - player.y()) > 0;
    }

    /** The belief after one more decision: a fresh look if one is due, or else the old one. */
    public Sighting update(@Nullable Sighting old, World world, Dice dice) {
        if (old == null || world.playTicks() - old.playTick() >= lookEvery) {
            Tile seen = world.playerTile();
            return new Sighting(seen, world.playerFacing(), blur(seen, dice), world.playTicks());
        }
        return redrawError ? new Sighting(old.seen(), old.facing(), blur(old.seen(), dice), old.playTick()) : old;
    }

    private Tile blur(Tile tile, Dice dice) {
        int sides = 2 * aimError + 1;
        return aimError == 0 ? tile : tile.plus(dice.roll(sides) - aimError, dice.roll(sides) - aimError);
    }

    public void show(Sighting sighting, World world, Workings workings) {
        if (lookEvery > 0) {
            workings.say("belief.age", world.playTicks() - sighting.playTick(), sighting.seen());
        }
        if (aimError > 0) {
            workings.say(redrawError ? "belief.redrawn" : "belief.held", sighting.believed(), aimError);
        }
        if (lookEvery > 0 || aimError > 0) {
            workings.belief(sighting.believed(), sighting.facing());
        }
    }
}
