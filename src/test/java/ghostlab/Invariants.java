package ghostlab;

import ghostlab.autopilot.Autopilot;
import ghostlab.game.Actor;
import ghostlab.game.AgentKind;
import ghostlab.game.Command;
import ghostlab.game.Game;
import ghostlab.game.GameListener;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.game.Phase;
import ghostlab.game.Player;
import ghostlab.game.Setup;
import ghostlab.game.Ticks;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;

/** Watches a game tick by tick for what must never happen: an actor in a wall, or one that is stuck. */
public final class Invariants {
    private static final int STUCK_TICKS = 5 * Ticks.PER_SECOND;

    private final Tile[] lastTile = new Tile[5];
    private final int[] cameAt = new int[5];

    /** Plays a game to its end or a tick limit, and throws at the first fault. */
    public static GameState play(Setup setup, AgentKind style, int maxTicks) {
        Game game = new Game(setup, GameListener.NOBODY);
        Autopilot autopilot = new Autopilot(style);
        Invariants invariants = new Invariants();
        while (game.state().phase() != Phase.GAME_OVER && game.state().tick() < maxTicks) {
            Command turn = autopilot.turn(game.state());
            if (turn != null) {
                game.apply(turn);
            }
            game.advance();
            invariants.check(game.state());
        }
        return game.state();
    }

    public void check(GameState state) {
        Grid grid = state.field().grid();
        Player player = state.player();
        int exits = grid.exits(grid.index(player.tile()));
        watch(state, 4, player, grid.cell(player.tile()).isOpen(), player.wish().isIn(exits));
        for (Ghost ghost : state.ghosts()) {
            boolean roaming = ghost.place() == Ghost.Place.MAZE;
            Cell cell = grid.cell(ghost.tile());
            boolean meansToMove = ghost.place() != Ghost.Place.WAITING && grid.exits(grid.index(ghost.tile())) != 0;
            watch(state, ghost.id().ordinal(), ghost, cell.isOpen() || (!roaming && cell == Cell.DOOR), meansToMove);
        }
    }

    private void watch(GameState state, int slot, Actor actor, boolean onFloor, boolean meansToMove) {
        if (!actor.tile().equals(lastTile[slot]) || !meansToMove || state.phase() != Phase.PLAYING) {
            lastTile[slot] = actor.tile();
            cameAt[slot] = state.playTicks();
        }
        if (!onFloor || state.playTicks() - cameAt[slot] >= STUCK_TICKS) {
            throw new AssertionError("%s, seed %d, tick %d: actor %d is %s at %s"
                    .formatted(
                            state.field().maze().name(),
                            state.setup().seed(),
                            state.tick(),
                            slot,
                            onFloor ? "stuck" : "in a wall",
                            actor.tile()));
        }
    }
}
