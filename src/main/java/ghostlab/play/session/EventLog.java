package ghostlab.play.session;

import ghostlab.game.Event;
import ghostlab.ghost.GhostId;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.play.model.EventWords;
import ghostlab.replay.Branch;
import ghostlab.replay.DecisionNote;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A branch's events and junction decisions as one filtered list in order of time. It grows with the game. */
public final class EventLog {
    public enum Filter {
        MAIN,
        DECISIONS,
        MODES,
        MEALS,
        EVERYTHING;

        boolean passes(Event event) {
            return switch (event.kind()) {
                case DOT -> this == EVERYTHING;
                case PELLET, FRUIT, GHOST_EATEN, DEATH, EXTRA_LIFE, LEVEL_CLEAR, GAME_OVER ->
                    this != DECISIONS && this != MODES;
                case MODE, WAVE, RELEASE, REVERSE, MESSAGE, ELROY, FRIGHT_OVER -> this != DECISIONS && this != MEALS;
                default -> this == MAIN || this == EVERYTHING;
            };
        }

        boolean passesDecisions() {
            return this != MODES && this != MEALS;
        }
    }

    /** One line: an event or a decision. */
    public record Entry(
            int tick,
            @Nullable GhostId ghost,
            @Nullable Event event,
            @Nullable DecisionNote decision) {
        public String text() {
            return decision != null ? EventWords.of(decision) : EventWords.of(Objects.requireNonNull(event));
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final ChangeDetector builtFor = new ChangeDetector();
    private int builtTo;

    /** Catches up with a branch. {@code ghost} is null for everyone. */
    public void update(Branch branch, Filter filter, @Nullable GhostId ghost) {

        // The last tick is read again, because a command may have added to it.
        int from = builtFor.changed(branch, filter, ghost) ? 0 : builtTo;
        entries.subList(countUpTo(from - 1), entries.size()).clear();
        Stream<Entry> events = branch.events(from, branch.end()).stream()
                .filter(filter::passes)
                .map(event -> new Entry(event.tick(), event.ghost(), event, null));
        Stream<Entry> decisions = branch.decisions(from, branch.end()).stream()
                .filter(note -> filter.passesDecisions() && note.atJunction())
                .map(note -> new Entry(note.tick(), note.ghost(), null, note));
        Stream.concat(events, decisions)
                .filter(entry -> ghost == null || entry.ghost() == ghost)
                .sorted(Comparator.comparingInt(Entry::tick))
                .forEachOrdered(entries::add);

        builtTo = branch.end();
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** How many entries are at or before a tick. */
    public int countUpTo(int tick) {
        return Branch.countUpTo(entries, Entry::tick, tick);
    }
}
