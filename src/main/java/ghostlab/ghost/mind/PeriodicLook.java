package ghostlab.ghost.mind;

import ghostlab.dice.Dice;
import ghostlab.ghost.Workings;
import ghostlab.ghost.World;
import ghostlab.ghost.lineup.PerceptionSettings;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import org.jspecify.annotations.Nullable;

/** Looks at the player now and then, perhaps with an error, and in between goes by the last look. */
final class PeriodicLook implements Perception {
    private record Look(Tile seen, Belief belief, int playTick) {}

    private final PerceptionSettings settings;
    private @Nullable Look last;

    PeriodicLook(PerceptionSettings settings) {
        this.settings = settings;
    }

    @Override
    public boolean attends(World world, Tile ghost) {
        if (!settings.onlyWhenApproached()) {
            return true;
        }
        Tile player = world.playerTile();
        Direction facing = world.playerFacing();
        return facing.dx * (ghost.x() - player.x()) + facing.dy * (ghost.y() - player.y()) > 0;
    }

    @Override
    public Belief update(World world, Dice dice, Workings workings) {
        Look look = last;
        if (look == null || world.playTicks() - look.playTick() >= settings.lookEvery()) {
            look = look(world.playerTile(), world.playerFacing(), world.playTicks(), dice);
        } else if (settings.redrawError()) {
            look = look(look.seen(), look.belief().facing(), look.playTick(), dice);
        }
        last = look;
        if (settings.lookEvery() > 0) {
            workings.say("belief.age", world.playTicks() - look.playTick(), look.seen());
        }
        if (settings.aimError() > 0) {
            String key = settings.redrawError() ? "belief.redrawn" : "belief.held";
            workings.say(key, look.belief().tile(), settings.aimError());
        }
        if (needsEveryUpdate()) {
            workings.belief(look.belief().tile(), look.belief().facing());
        }
        return look.belief();
    }

    private Look look(Tile seen, Direction facing, int playTick, Dice dice) {
        int error = settings.aimError();
        Tile believed =
                error == 0 ? seen : seen.plus(dice.roll(2 * error + 1) - error, dice.roll(2 * error + 1) - error);
        return new Look(seen, new Belief(believed, facing), playTick);
    }

    @Override
    public boolean needsEveryUpdate() {
        return settings.lookEvery() > 0 || settings.aimError() > 0;
    }

    @Override
    public void forget() {
        last = null;
    }

    @Override
    public Perception copy(PerceptionSettings newSettings) {
        PeriodicLook copy = new PeriodicLook(newSettings);
        copy.last = last;
        return copy;
    }
}
