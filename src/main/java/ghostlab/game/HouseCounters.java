package ghostlab.game;

import ghostlab.ghost.GhostId;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Decides when waiting ghosts are freed: by their own dot counters, by a shared one after a death, or by boredom. */
public final class HouseCounters {
    /** The shared counter's numbers, by ghost. Clyde's does not free him; it hands back to the personal counters. */
    private static final int[] GLOBAL_LIMITS = {0, 7, 17, 32};

    private static final int NOT_IN_USE = -1;

    /** Why a ghost was freed. */
    enum Release {
        NEVER_WAITS,
        DOT_COUNTER,
        GLOBAL_COUNTER,
        INACTIVITY
    }

    private final int[] personal;
    private int global = NOT_IN_USE;
    private int idleTicks;

    /** Whether nothing has happened since the counters were last read, so that only boredom could free anyone. */
    private boolean quiet;

    HouseCounters() {
        personal = new int[GhostId.ALL.size()];
    }

    HouseCounters(HouseCounters other) {
        personal = other.personal.clone();
        global = other.global;
        idleTicks = other.idleTicks;
    }

    /** Call this when a ghost starts or stops waiting. */
    void stir() {
        quiet = false;
    }

    void lifeLost() {
        stir();
        global = 0;
        idleTicks = 0;
    }

    void dotEaten(Ghost[] ghosts) {
        stir();
        idleTicks = 0;
        Ghost first = firstWaiting(ghosts);
        if (usesGlobal()) {
            global++;
        } else if (first != null) {
            personal[first.id().ordinal()]++;
        }
    }

    void tick(Ghost[] ghosts, Level level, BiConsumer<Ghost, Release> free) {
        boolean bored = ++idleTicks >= level.idleLimit();
        if (bored) {
            idleTicks = 0;
        } else if (quiet) {
            return;
        }
        quiet = true;
        Ghost first = firstWaiting(ghosts);
        if (first == null) {
            return;
        }
        if (first.id() == GhostId.BLINKY) {
            free.accept(first, Release.NEVER_WAITS);
        } else if (!usesGlobal() && count(first.id()) >= level.dotLimit(first.id())) {
            free.accept(first, Release.DOT_COUNTER);
        } else if (bored) {
            free.accept(first, Release.INACTIVITY);
        }
        if (usesGlobal()) {
            checkGlobal(ghosts, free);
        }
    }

    private void checkGlobal(Ghost[] ghosts, BiConsumer<Ghost, Release> free) {
        for (Ghost ghost : ghosts) {
            if (ghost.place == Ghost.Place.WAITING && global == globalLimit(ghost.id())) {
                if (ghost.id() == GhostId.CLYDE) {
                    global = NOT_IN_USE;
                    stir();
                } else {
                    free.accept(ghost, Release.GLOBAL_COUNTER);
                }
            }
        }
    }

    private static @Nullable Ghost firstWaiting(Ghost[] ghosts) {
        for (Ghost ghost : ghosts) {
            if (ghost.place == Ghost.Place.WAITING) {
                return ghost;
            }
        }
        return null;
    }

    public boolean usesGlobal() {
        return global != NOT_IN_USE;
    }

    public int globalCount() {
        return global;
    }

    public static int globalLimit(GhostId ghost) {
        return GLOBAL_LIMITS[ghost.ordinal()];
    }

    public int count(GhostId ghost) {
        return personal[ghost.ordinal()];
    }

    public int idleTicks() {
        return idleTicks;
    }
}
