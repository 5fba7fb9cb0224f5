package ghostlab.autopilot;

import ghostlab.game.Agent;
import ghostlab.game.AgentKind;
import ghostlab.game.Command;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import org.jspecify.annotations.Nullable;

/** Plays as one agent. It holds only scratch memory, so it can pick a game up at any tick. Each thread needs its own. */
public final class Autopilot {
    /** It thinks on entering a tile, and again this often if it stays there; less often in mud, or it would dither. */
    private static final int TICKS_BETWEEN_THOUGHTS = 10;

    private final Agent agent;
    private final @Nullable ComputerPlayer player;

    public Autopilot(Agent agent) {
        this.agent = agent;
        player = ComputerPlayer.of(agent);
    }

    public Autopilot(AgentKind kind) {
        this(Agent.of(kind));
    }

    public Agent agent() {
        return agent;
    }

    /** The turn to make before the next tick, or null to carry on. */
    public Command.@Nullable Steer turn(GameState state) {
        Thought thought = isTimeToThink(state) || takesOver(state) ? think(state, false) : null;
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
        return think(state, true);
    }

    private @Nullable Thought think(GameState state, boolean explains) {
        return player == null || state.field().grid().exits(state.player().index()) == 0
                ? null
                : player.think(state, explains);
    }
}
