package ghostlab.autopilot;

import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;

/** Judges a step by how far the player could still run afterwards, on tiles that he reaches before any ghost can. */
final class ThreatMap {
    /** A run this long counts as a sure escape. */
    private static final int SAFE_RUN = 12;

    /** No ghost can spoil a sure escape from farther than this. */
    private static final int THREAT_RANGE = leadNeeded(SAFE_RUN);

    /** Blue ghosts are feared again when fright has this many ticks left. */
    private static final int LAST_SAFE_TICKS = 50;

    private final DistanceField threat = new DistanceField();

    /** The least of all the ghosts' ripples. */
    private final DistanceField threats = new DistanceField();

    private final DistanceField run = new DistanceField();

    static boolean isDangerous(GameState state, Ghost ghost) {
        return !state.setup().invulnerable()
                && !ghost.isEyes()
                && ghost.place() != Ghost.Place.WAITING
                && (!ghost.isBlue() || state.frightLeft() < LAST_SAFE_TICKS);
    }

    /** Works out how soon each dangerous ghost could be on each tile. */
    void survey(GameState state) {
        Grid grid = state.field().grid();
        threats.clear(grid);
        for (Ghost ghost : state.ghosts()) {
            if (!isDangerous(state, ghost)) {
                continue;
            }

            threat.clear(grid);
            if (ghost.place() == Ghost.Place.MAZE) {
                int tile = ghost.index();
                threat.reach(tile, 0);
                boolean mayTurnBack = ghost.willReverse()
                        || state.waves().ticksLeft() < 30
                        || Integer.bitCount(grid.exits(ghost.turnTile())) == 1;
                int waysOn = tile == ghost.turnTile()
                        ? grid.exits(tile) & ~ghost.facing().opposite().bit()
                        : ghost.facing().bit() & grid.exits(tile);
                threat.spread(grid, threat.next(), mayTurnBack ? grid.exits(tile) : waysOn);
            } else {
                threat.reach(grid.index(state.field().home(ghost.id().ordinal())), 2);
            }
            threat.spreadUpTo(grid, THREAT_RANGE);
            threats.keepSoonest(threat);
        }
    }

    /** Safety comes first, up to a sure escape; then whatever food can be reached safely. */
    long worthOfStepTo(GameState state, int next, FoodDistances food) {
        Grid grid = state.field().grid();
        int longestRun = 0;
        boolean threatened = false;
        int toFood = DistanceField.UNREACHED;
        run.clear(grid);
        run.reach(next, 1);
        while (run.hasNext() && (longestRun < SAFE_RUN || toFood == DistanceField.UNREACHED)) {
            int tile = run.next();
            int steps = run.steps(tile);
            if (!isSafe(tile)) {
                threatened = true;
                continue;
            }
            boolean refuge = grid.cell(tile) == Cell.PELLET && state.food().isAt(tile) && state.frightTicks() > 0;
            longestRun = Math.max(longestRun, refuge ? SAFE_RUN : steps);
            if (steps < toFood && food.isFedAt(state, tile)) {
                toFood = steps;
            }
            if (steps < SAFE_RUN) {
                run.spread(grid, tile, grid.exits(tile));
            }
        }
        if (longestRun == 0) {
            return threats.steps(next) - 8L * DistanceField.UNREACHED;
        }
        long hunger = toFood == DistanceField.UNREACHED ? hungerBeyondRun(state, food) : toFood;
        return 8L * DistanceField.UNREACHED * (threatened ? longestRun : SAFE_RUN) - hunger;
    }

    /** The way to food by the best tile of the run, where each step that is not known to be safe counts double. */
    private long hungerBeyondRun(GameState state, FoodDistances food) {
        long hunger = Long.MAX_VALUE;
        for (int number = 0; number < run.reached(); number++) {
            int tile = run.tile(number);
            if (isSafe(tile)) {
                hunger = Math.min(hunger, run.steps(tile) + 2L * food.stepsFrom(state, tile));
            }
        }
        return hunger;
    }

    private boolean isSafe(int tile) {
        return threats.steps(tile) > leadNeeded(run.steps(tile));
    }

    /** He is slower than the ghosts while he chews, so he needs a lead that grows with the distance. */
    private static int leadNeeded(int steps) {
        return steps + 1 + steps / 8;
    }
}
