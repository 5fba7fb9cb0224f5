package ghostlab.autopilot;

import ghostlab.adversarial.Method;
import ghostlab.dice.Dice;
import ghostlab.game.Agent;
import ghostlab.game.AgentKind;
import ghostlab.game.Command;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays as one agent. It holds only scratch memory, so it can pick a game up at any tick. Each thread needs its own. */
public final class Autopilot {
    /** It thinks on entering a tile, and again this often if it stays there; less often in mud, or it would dither. */
    private static final int TICKS_BETWEEN_THOUGHTS = 10;

    /** Streams below this belong to the ghosts. */
    private static final long FIRST_DICE_STREAM = 100;

    private final Agent agent;
    private final FoodDistances food = new FoodDistances();
    private final ThreatMap threats = new ThreatMap();
    private final Planner planner = new Planner();

    public Autopilot(Agent agent) {
        this.agent = agent;
    }

    public Autopilot(AgentKind kind) {
        this(Agent.of(kind));
    }

    public Agent agent() {
        return agent;
    }

    /** The turn to make before the next tick, or null to carry on. */
    public Command.@Nullable Steer turn(GameState state) {
        Thought thought = isTimeToThink(state) || takesOver(state) ? think(state) : null;
        return thought == null || thought.choice() == state.player().wish()
                ? null
                : new Command.Steer(thought.choice());
    }

    private static boolean takesOver(GameState state) {
        return state.agentSince() == state.tick() && state.phase() == Phase.PLAYING;
    }

    public static boolean isTimeToThink(GameState state) {
        return state.phase() == Phase.PLAYING && ticksSinceThinking(state) == 0;
    }

    private static int ticksSinceThinking(GameState state) {
        int onTile = Math.min(state.tick() - state.player().enteredTileAt(), state.ticksInPhase());
        return onTile < TICKS_BETWEEN_THOUGHTS
                ? onTile
                : onTile
                        % (TICKS_BETWEEN_THOUGHTS
                                * state.field().grid().cell(state.player().index()).cost);
    }

    /** The tick on which the agent that is steering last thought, or -1. */
    public static int lastThought(GameState state) {
        return state.agent() == null || state.phase() != Phase.PLAYING
                ? -1
                : Math.max(state.agentSince(), state.tick() - ticksSinceThinking(state));
    }

    /** Whether an agent is choosing just now among three exits or more. */
    public static boolean decidesAtJunction(GameState state) {
        Agent agent = state.agent();
        return agent != null
                && agent.kind() != AgentKind.IDLE
                && state.freezeLeft() == 0
                && lastThought(state) == state.tick()
                && Integer.bitCount(state.field().grid().exits(state.player().index())) > 2;
    }

    /** What {@link #turn} works out, with all that can be drawn of it. Null if there is nothing to choose. */
    public @Nullable Thought explain(GameState state) {
        Thought bare = think(state);
        if (bare == null || (agent.kind() != AgentKind.CAREFUL && agent.kind() != AgentKind.GREEDY)) {
            return bare;
        }
        Grid grid = state.field().grid();
        boolean careful = agent.kind() == AgentKind.CAREFUL;
        Thought.Option chosen = weigh(state, bare.choice());
        boolean canRun = chosen.run() > 0;
        return new Thought(
                agent,
                bare.tick(),
                bare.tile(),
                bare.facing(),
                bare.exits(),
                bare.choice(),
                food.isHunting(),
                careful ? threats.danger() : Collections.emptySortedMap(),
                canRun ? threats.wayOut(grid) : List.of(),
                !careful
                        ? food.wayFrom(state, grid.index(chosen.tile()))
                        : canRun && chosen.toFood() != Thought.NO_FOOD ? threats.wayToFood(state, food) : List.of(),
                null);
    }

    private @Nullable Thought think(GameState state) {
        int ways = state.field().grid().exits(state.player().index());
        if (agent.kind() == AgentKind.IDLE || ways == 0) {
            return null;
        }
        if (agent.kind() != AgentKind.RANDOM) {
            food.survey(state, agent.kind() == AgentKind.CAREFUL);
        }
        Method method = agent.kind().method;
        if (method != null) {
            return planner.think(state, agent, method, food);
        }
        if (agent.kind() == AgentKind.CAREFUL) {
            threats.survey(state);
        }
        List<Thought.Option> exits = new ArrayList<>(Direction.ALL.size());
        for (int left = ways; left != 0; left &= left - 1) {
            exits.add(weigh(state, Direction.ALL.get(Integer.numberOfTrailingZeros(left))));
        }
        return new Thought(
                agent,
                state.tick(),
                state.playerTile(),
                state.playerFacing(),
                exits,
                best(state, exits),
                false,
                Collections.emptySortedMap(),
                List.of(),
                List.of(),
                null);
    }

    private Thought.Option weigh(GameState state, Direction exit) {
        if (agent.kind() == AgentKind.CAREFUL) {
            return threats.weigh(state, exit, food);
        }
        Grid grid = state.field().grid();
        int next = grid.step(state.player().index(), exit);
        int steps = agent.kind() == AgentKind.GREEDY ? 1 + food.stepsFrom(state, next) : DistanceField.UNREACHED;
        return new Thought.Option(
                exit, grid.tile(next), -steps, 0, steps < DistanceField.UNREACHED ? steps : Thought.NO_FOOD, true);
    }

    private static Direction best(GameState state, List<Thought.Option> exits) {
        Dice dice = Dice.stream(state.setup().seed(), FIRST_DICE_STREAM + state.tick());
        Direction best = exits.get(0).direction();
        Direction back = state.playerFacing().opposite();
        long bestWorth = Long.MIN_VALUE;
        for (Thought.Option exit : exits) {
            // The low digits break ties: never back if another way is as good, and otherwise by dice.
            long worth = 2048 * (long) exit.worth() + (exit.direction() == back ? 0 : 1024) + dice.roll(1024);
            if (worth > bestWorth) {
                best = exit.direction();
                bestWorth = worth;
            }
        }
        return best;
    }
}
