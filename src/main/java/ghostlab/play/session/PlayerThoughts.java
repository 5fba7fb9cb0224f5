package ghostlab.play.session;

import ghostlab.autopilot.Autopilot;
import ghostlab.autopilot.Thought;
import ghostlab.game.Agent;
import ghostlab.game.GameState;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.replay.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * What the computer player had in mind. The record says who steered, and he is asked again about the very state that he
 * saw. His answer only explains: the recorded command moves him, and if the two differ there is no explanation.
 */
final class PlayerThoughts {
    private final ChangeDetector moment = new ChangeDetector();
    private @Nullable Autopilot explainer;
    private @Nullable Thought thought;

    /** The thought that he is acting on at the cursor. */
    @Nullable
    Thought at(Timeline timeline) {
        Agent agent = timeline.state().agent();
        int tick = Autopilot.lastThought(timeline.state());
        if (agent == null || tick < 0) {
            return null;
        }
        if (moment.changed(timeline.branch(), tick, timeline.commandsBy(tick))) {
            Autopilot autopilot =
                    explainer != null && explainer.agent().equals(agent) ? explainer : new Autopilot(agent);
            explainer = autopilot;
            GameState then = timeline.stateAt(tick);
            Thought again = autopilot.explain(then);
            boolean isYetToSteer = tick == timeline.branch().end();
            thought = again != null
                            && (isYetToSteer || again.choice() == then.player().wish())
                    ? again
                    : null;
        }
        return thought;
    }
}
