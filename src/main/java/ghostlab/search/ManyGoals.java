package ghostlab.search;

/** A problem that is solved once all its goals have been visited. */
public interface ManyGoals extends Problem {
    int goalsLeft(int state);
}
