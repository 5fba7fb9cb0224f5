package ghostlab.search;

/** What becomes of a state that a search reaches again. */
public enum Repeats {
    /** It is ignored. */
    FIRST_WINS,
    /** Unless it is closed, the new node takes the old one's place. */
    NEWEST_WINS,
    /** The same, but only if the new route is cheaper. */
    CHEAPER_REPLACES,
    /** A cheaper route puts it back on the frontier even if it is closed. */
    REOPEN,
    /** It is pushed like a new state: tree search. */
    NEVER_REMEMBERED,
    /** It is pushed again if the new route has fewer moves, and the old node stays. */
    SHALLOWER_JOINS,
    /** It is pushed again unless it is on the path that leads to it. */
    NOT_ON_ITS_PATH;

    public boolean keepsClosedSet() {
        return this != NEVER_REMEMBERED && this != NOT_ON_ITS_PATH;
    }

    /** Whether a state's new node takes the place of one that is still waiting. */
    public boolean supersedes() {
        return this == NEWEST_WINS || this == CHEAPER_REPLACES || this == REOPEN;
    }
}
