package ghostlab;

import ghostlab.game.Command;
import ghostlab.game.Game;
import ghostlab.game.GameListener;
import ghostlab.game.Phase;
import ghostlab.game.Setup;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Cell;
import ghostlab.maze.Defaults;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** Sets a chasing Blinky on a player who stands still, from each tile in turn. */
public final class Pursuit {
    private Pursuit() {}

    public static List<Tile> tilesFromWhichBlinkyFails(Maze maze, Steering steering) {
        Playfield whole = Playfield.of(Defaults.withGhosts(maze, 1));
        Grid grid = whole.grid();
        // With no food the level cannot end, and a one-tick scatter leaves chase for ever.
        Playfield field = Playfield.of(whole.maze()
                .with(new Grid(
                        grid.width(),
                        grid.height(),
                        grid.wrap(),
                        tile -> grid.cell(tile).isFood() ? Cell.FLOOR : grid.cell(tile))));
        Lineup lineup = new Lineup("chase", Lineup.classic(steering).ghosts(), List.of(1), Lineup.ARCADE_FRIGHT);
        Game settled = new Game(new Setup(field, lineup, 1, 1, false), GameListener.NOBODY);
        IntStream.range(0, Phase.READY.ticks + 1).forEach(tick -> settled.advance());
        Tile player = field.playerStart();
        return IntStream.range(0, grid.size())
                .filter(tile -> field.regions().connected(grid.index(player), tile))
                .mapToObj(grid::tile)
                .filter(start -> !catches(settled.resumedFrom(settled.state()), start, player))
                .toList();
    }

    private static boolean catches(Game game, Tile start, Tile player) {
        Grid grid = game.state().field().grid();
        game.apply(new Command.MoveGhost(GhostId.BLINKY, start, Direction.ALL.get((start.x() + start.y()) % 4)));
        for (int tick = 0; tick < 60 * grid.size() && game.state().phase() == Phase.PLAYING; tick++) {
            // Turning about on each tick keeps him on his tile.
            game.apply(new Command.Steer(game.state().playerFacing().opposite()));
            if (!game.state().playerTile().equals(player)) {
                game.apply(new Command.MovePlayer(player, Direction.UP));
            }
            game.advance();
        }
        return game.state().phase() == Phase.DYING;
    }
}
