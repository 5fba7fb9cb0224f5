package ghostlab.lab.paths.model;

/** One way of looking at a whole maze in the Search lab. */
public enum Lens {
    NONE,
    /** Closed tiles coloured by when they were expanded. */
    HEAT,
    H,
    TRUE_DISTANCE,
    OVERESTIMATES,
    INCONSISTENT,
    JUNCTIONS;

    public boolean needsTrueCosts() {
        return this == TRUE_DISTANCE || this == OVERESTIMATES || this == H;
    }

    /** Whether it shows a fact about the maze, in place of the search. */
    public boolean hidesSearch() {
        return this != NONE && this != HEAT;
    }
}
