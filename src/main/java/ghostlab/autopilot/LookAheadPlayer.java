package ghostlab.autopilot;

import ghostlab.adversarial.LookAhead;
import ghostlab.adversarial.Position;
import ghostlab.adversarial.TurnMaze;
import ghostlab.game.Agent;
import ghostlab.game.AgentKind;
import ghostlab.game.GameState;
import ghostlab.ghost.GhostId;
import ghostlab.maze.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Chooses an exit by looking ahead on the {@link GameModel}. */
public final class LookAheadPlayer implements ComputerPlayer, LookAhead.Watcher<Position> {
    /** A move must take less than a frame. He deepens a round at a time, and gives up one that needs more than this. */
    public static final int MOST_POSITIONS = 60_000;

    private final List<Double> values = new ArrayList<>();
    private final SortedMap<Integer, Integer> deaths = new TreeMap<>();
    private final DistanceField scratch = new DistanceField();

    private final FoodDistances food = new FoodDistances();
    private final Agent agent;

    /**
     * How he looked ahead.
     *
     * @param depth less than the agent's where that would take too many positions
     * @param deaths for a tile, the round in which he is first caught there
     */
    public record Search(int depth, int positions, List<GhostId> ghosts, SortedMap<Integer, Integer> deaths)
            implements Thought.Reasons {}

    LookAheadPlayer(Agent agent) {
        this.agent = agent;
    }

    @Override
    public Thought think(GameState state, boolean explains) {
        food.survey(state, false);
        GameModel model = new GameModel(state, agent, food, scratch);
        Thought deepest = null;
        for (int depth = 1; depth <= agent.depth(); depth++) {
            values.clear();
            deaths.clear();
            LookAhead.Result<TurnMaze.Action> result = new LookAhead<>(model, depth, true)
                    .watchedBy(this)
                    .runWithin(Objects.requireNonNull(agent.kind().method), MOST_POSITIONS)
                    .orElse(null);
            if (result == null) {
                break;
            }
            deepest = thought(state, model, depth, result);
        }
        return Objects.requireNonNull(deepest, "one round always fits");
    }

    private Thought thought(GameState state, GameModel model, int depth, LookAhead.Result<TurnMaze.Action> result) {

        List<Thought.Option> exits = new ArrayList<>();
        double alpha = Double.NEGATIVE_INFINITY;
        for (TurnMaze.Action action : model.actions(model.start(), 0)) {
            Direction way = Objects.requireNonNull(action.direction);
            double value = values.get(exits.size());
            boolean isExact = agent.kind() != AgentKind.ALPHA_BETA || value > alpha || model.agents() == 1;
            exits.add(Thought.Option.of(state, way, value, isExact));
            alpha = Math.max(alpha, value);
        }
        exits.sort(Comparator.comparing(Thought.Option::direction));
        Direction choice = Objects.requireNonNull(Objects.requireNonNull(result.action()).direction);
        Search search = new Search(depth, result.generated(), model.ghosts(), new TreeMap<>(deaths));
        return new Thought(agent, state.tick(), state.playerTile(), state.playerFacing(), exits, choice, search);
    }

    @Override
    public void generated(Position position) {
        if (position.outcome() == Position.Outcome.LOST) {
            deaths.merge(position.player(), position.moves(), Math::min);
        }
    }

    @Override
    public void returned(int parentPly, double value) {
        if (parentPly == 0) {
            values.add(value);
        }
    }
}
