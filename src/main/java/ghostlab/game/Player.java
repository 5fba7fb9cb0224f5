package ghostlab.game;

import ghostlab.ghost.Answer;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Playfield;
import org.jspecify.annotations.Nullable;

/** Pac-Man. */
public final class Player extends Actor {
    /** The last direction asked for. It is kept until the maze lets him take it. */
    Direction wish = Direction.LEFT;

    /** Half-steps that he stands still for, chewing. */
    int stall;

    int enteredTileAt;

    /** The tile that he last looked for food on, so that he looks once and not on every half-step. */
    int tasted = -1;

    private int pixelsMoved;

    /** What a program last told him, until anyone else steers. */
    @Nullable
    Answer answer;

    int answeredAt = -1;

    Player(Playfield field) {
        standOn(field.grid(), field.playerStart(), field.straddles(field.playerStart()), Direction.LEFT);
    }

    Player(Player other) {
        super(other);
        wish = other.wish;
        stall = other.stall;
        answer = other.answer;
        answeredAt = other.answeredAt;
        enteredTileAt = other.enteredTileAt;
        pixelsMoved = other.pixelsMoved;
    }

    /** Takes a half-step, and says whether it led into another tile. */
    boolean halfStep(Grid grid, int speed) {
        if (stall > 0) {
            stall--;
            return false;
        }
        int tile = index;
        int exits = grid.exits(tile);
        if (wish != facing && (wish.isIn(exits) || (wish == facing.opposite() && pastCentre(wish) < 0))) {
            facing = wish;
        }
        if (!facing.isIn(exits) && pastCentre(facing) >= 0) {
            progress = 0;
            return false;
        }
        if (!earnsPixel(speed, grid.cell(tile).cost)) {
            return false;
        }
        // Cornering: after an early or late turn he moves on both axes until he is on the new centre line.
        if (facing.dx == 0) {
            x -= Integer.signum(pastCentre(Direction.RIGHT));
        } else {
            y -= Integer.signum(pastCentre(Direction.DOWN));
        }
        advance(grid);
        pixelsMoved++;
        return index != tile;
    }

    public @Nullable Answer answer() {
        return answer;
    }

    /** The tick of that answer. */
    public int answeredAt() {
        return answeredAt;
    }

    public Direction wish() {
        return wish;
    }

    /** The tick on which he came on to his present tile. */
    public int enteredTileAt() {
        return enteredTileAt;
    }

    /** Counts up as he moves, which drives his mouth. */
    public int pixelsMoved() {
        return pixelsMoved;
    }
}
