package ghostlab.ghost.lineup;

import ghostlab.files.Names;
import ghostlab.ghost.machine.Condition;

/**
 * How often a searching ghost searches.
 *
 * @param ticks the least time between searches, for {@link Rate#TIMED}
 * @param reusePath whether it keeps to its last path while the goal stays put
 */
public record ReplanPolicy(Rate rate, int ticks, boolean reusePath) {
    public static final ReplanPolicy EVERY_TILE = new ReplanPolicy(Rate.TILE, 0, false);

    public enum Rate {
        TILE,
        JUNCTIONS,
        TIMED
    }

    public ReplanPolicy {
        Names.requireBetween(ticks, 0, Condition.MAX_TICKS, "the ticks between searches");
    }

    public boolean keepsPath() {
        return reusePath || rate == Rate.TIMED;
    }
}
