package ghostlab.search.trace;

/**
 * What a search found, and the work it took.
 *
 * @param cost of the path in {@link Cost} units, or -1 if there is none
 * @param steps the moves in the path
 * @param firstStep the state after the start, or -1 if the path has no moves
 * @param expanded nodes whose successors were generated: the start counts, and the goal only if the strategy says so
 * @param generated pushes on to the frontier, the start included
 * @param maxOpen the most nodes, superseded ones aside, that were on the frontier at once
 * @param held the most nodes that the algorithm needed at once, which for most is all that it generated
 * @param scanned the tiles that were looked at to find jump points
 * @param comparisons of two frontier entries, if the variant counts them
 * @param gaveUp whether a search that could run almost for ever was stopped at its limit
 */
public record Outcome(
        long cost,
        int steps,
        int firstStep,
        int expanded,
        int generated,
        int maxOpen,
        int held,
        long scanned,
        long comparisons,
        boolean gaveUp) {
    /** For a search whose path is not just a node's parents. With no states there is none. */
    public Outcome withPath(int[] path, long pathCost) {
        int moves = Math.max(0, path.length - 1);
        int first = path.length > 1 ? path[1] : -1;
        return new Outcome(pathCost, moves, first, expanded, generated, maxOpen, held, scanned, comparisons, gaveUp);
    }

    public Outcome withWork(int nodesHeld, long tilesScanned) {
        return new Outcome(
                cost, steps, firstStep, expanded, generated, maxOpen, nodesHeld, tilesScanned, comparisons, gaveUp);
    }

    public boolean found() {
        return cost >= 0;
    }
}
