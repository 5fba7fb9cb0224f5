package ghostlab.search;

/** When a search looks whether a state is the goal. */
public enum GoalTest {
    /** As it leaves the frontier. Only then is its path known to be the cheapest. */
    LATE,
    /** As it is generated. */
    EARLY
}
