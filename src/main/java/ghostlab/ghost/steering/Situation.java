package ghostlab.ghost.steering;

import ghostlab.ghost.GhostId;
import ghostlab.ghost.Wave;
import ghostlab.ghost.World;
import ghostlab.ghost.lineup.GhostPlan;
import ghostlab.ghost.machine.State;
import ghostlab.maze.Direction;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;

/** A frozen world made from a few facts, for asking a ghost what it would do there. */
public record Situation(
        Playfield field, Tile playerTile, Direction playerFacing, Tile blinky, GhostId ghost, Tile ghostTile)
        implements World {
    /** The decision that the game's own code makes for a ghost that enters its tile moving this way. */
    public Decision decide(Navigator navigator, GhostPlan plan, State state, Direction heading) {
        List<Decision> made = new ArrayList<>();
        GhostController controller = new GhostController(ghost, plan, state, 0, this);
        navigator.decide(controller, this, field.grid().index(ghostTile), heading, null, made::add);
        return made.get(0);
    }

    @Override
    public int tick() {
        return 0;
    }

    @Override
    public int playTicks() {
        return 0;
    }

    @Override
    public Tile tileOf(GhostId id) {
        return id == ghost ? ghostTile : blinky;
    }

    @Override
    public Wave wave() {
        return Wave.CHASE;
    }

    @Override
    public boolean isBlue(GhostId id) {
        return false;
    }

    @Override
    public int elroyStage(GhostId id) {
        return 0;
    }
}
