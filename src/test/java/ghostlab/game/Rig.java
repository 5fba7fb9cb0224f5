package ghostlab.game;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Cell;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A game under a test's control, with its events kept. Being in the rules' package, it can also stage a situation. */
final class Rig {
    final List<Event> events = new ArrayList<>();
    final Game game;
    final GameState state;

    /** Starts a game and runs it through READY. */
    Rig(Maze maze, int level, boolean invulnerable) {
        game = new Game(
                new Setup(Playfield.of(maze), Lineup.classic(Steering.ARCADE), level, 1, invulnerable), events::add);
        state = game.state();
        runUntil(() -> state.phase() == Phase.PLAYING);
    }

    static Rig classic(int level) {
        return new Rig(Mazes.CLASSIC, level, true);
    }

    void run(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> game.advance());
    }

    /** Returns the ticks that it took. */
    int runUntil(BooleanSupplier done) {
        int began = state.tick();
        while (!done.getAsBoolean()) {
            assertThat(state.tick() - began).as("ticks waited").isLessThan(80_000);
            game.advance();
        }
        return state.tick() - began;
    }

    Event runUntil(Event.Kind kind) {
        int seen = eventsOf(kind).size();
        runUntil(() -> !events.isEmpty()
                && events.get(events.size() - 1).tick() == state.tick()
                && eventsOf(kind).size() > seen);
        return eventsOf(kind).get(seen);
    }

    List<Event> eventsOf(Event.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind).toList();
    }

    void put(int x, int y, Direction facing) {
        game.apply(new Command.MovePlayer(new Tile(x, y), facing));
    }

    /** Eats so many ordinary dots, one a tick, by standing the player on each in turn. */
    void eatDots(int count) {
        Grid grid = state.field().grid();
        state.food()
                .tiles()
                .filter(tile -> grid.cell(tile) == Cell.DOT)
                .limit(count)
                .boxed()
                .toList()
                .forEach(tile -> {
                    put(grid.x(tile), grid.y(tile), Direction.UP);
                    game.advance();
                });
        put(13, 23, Direction.UP);
    }

    /** An actor's speed as a percentage of 1.25 pixels a tick, measured over some ticks of play. */
    double speedOf(Actor actor, int ticks) {
        int lap = state.field().grid().width() * Actor.TILE;
        int pixels = 0;
        for (int tick = 0; tick < ticks; tick++) {
            int x = actor.x;
            int y = actor.y;
            game.advance();
            pixels += Math.min(Math.abs(actor.x - x), lap - Math.abs(actor.x - x)) + Math.abs(actor.y - y);
        }
        return 100.0 * pixels / ticks / 1.25;
    }
}
