package ghostlab.session;

import ghostlab.autopilot.Autopilot;
import ghostlab.game.GameState;
import ghostlab.game.Ticks;
import ghostlab.replay.DecisionNote;
import ghostlab.replay.Timeline;
import ghostlab.view.ViewOptions;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a paused game a tick on, or on or back to the nearest decision. */
final class Stepper {
    /** How far a step looks for the next decision before giving up. */
    private static final int LONGEST_STEP = 60 * Ticks.PER_SECOND;

    private final LiveGame game;

    Stepper(LiveGame game) {
        this.game = game;
    }

    /** Plays one tick with its programs' answers, however long they take, and says whether it could. */
    boolean step() {
        game.programs().forgive();
        if (!game.isReady(true)) {
            return false;
        }
        game.advance();
        return game.isAnswered(true);
    }

    boolean toPlayersDecision(boolean forwards) {
        Timeline timeline = game.timeline();
        int from = timeline.tick();
        game.timeWasBent();
        boolean found = false;
        while (!found
                && Math.abs(timeline.tick() - from) < LONGEST_STEP
                && (forwards ? timeline.canAdvance() && step() : stepBackToThought())) {
            found = Autopilot.decidesAtJunction(game.state());
        }
        timeline.seek(found || forwards ? timeline.tick() : from);
        game.momentChanged();
        return found;
    }

    /** Goes back to the last tick on which an agent thought, or over a stretch in which none did. */
    private boolean stepBackToThought() {
        Timeline timeline = game.timeline();
        if (timeline.tick() == 0) {
            return false;
        }
        GameState before = timeline.stateAt(timeline.tick() - 1);
        timeline.seek(Math.max(
                Autopilot.lastThought(before),
                before.agent() == null ? before.agentSince() : before.tick() - before.ticksInPhase()));
        return true;
    }

    /** Moves to the nearest decision that passes a test, and says whether there was one. */
    boolean toGhostsDecision(boolean forwards, Predicate<DecisionNote> test) {
        Timeline timeline = game.timeline();
        ViewOptions viewOptions = game.viewOptions();
        Predicate<DecisionNote> wanted = note -> viewOptions.reveals(note.ghost()) && test.test(note);
        game.timeWasBent();
        DecisionNote found = null;
        if (forwards) {
            boolean possible = game.state().has(viewOptions.selected());
            for (int ticks = 0; possible && found == null && ticks < LONGEST_STEP && timeline.canAdvance(); ticks++) {
                possible = step();
                found = last(timeline.branch().decisions(timeline.tick(), timeline.tick()), wanted);
            }
        } else {
            found = last(timeline.branch().decisions(0, timeline.tick() - 1), wanted);
        }
        if (found != null) {
            timeline.seek(found.tick());
            game.focus(found.ghost());
            game.momentChanged();
        }
        return found != null;
    }

    private static @Nullable DecisionNote last(List<DecisionNote> notes, Predicate<DecisionNote> test) {
        for (int at = notes.size() - 1; at >= 0; at--) {
            if (test.test(notes.get(at))) {
                return notes.get(at);
            }
        }
        return null;
    }
}
