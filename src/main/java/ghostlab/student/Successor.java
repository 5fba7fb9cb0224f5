package ghostlab.student;

/** A state that one move leads to, and what the move costs. */
public record Successor(State state, double cost) {}
