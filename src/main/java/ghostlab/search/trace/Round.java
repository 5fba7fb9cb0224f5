package ghostlab.search.trace;

/**
 * A fresh start within a search, with an empty frontier.
 *
 * @param firstNode earlier nodes are forgotten
 * @param expansionsBefore those of all earlier rounds
 * @param limit its depth limit or its bound on f, or the goals that a tour still has
 */
public record Round(int firstNode, int expansionsBefore, long limit) {}
