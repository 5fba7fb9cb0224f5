package ghostlab.search.trace;

/** The two nodes at which a search from the start and one from the goal have reached the same place, and the path's cost. */
public record Meeting(int forward, int backward, long cost) {}
