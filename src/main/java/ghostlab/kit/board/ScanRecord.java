package ghostlab.kit.board;

import ghostlab.maze.Grid;
import ghostlab.problem.GridSearch;
import ghostlab.problem.JumpPoints;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.Arrays;

/** What a jump point search had scanned by each of its expansions. */
public final class ScanRecord {
    private static final int NEVER = Integer.MAX_VALUE;

    private final int[] firstScannedBy;
    private final long[] totals;

    public ScanRecord(Trace trace) {
        Grid grid = GridSearch.of(trace).grid();
        firstScannedBy = new int[grid.size()];
        Arrays.fill(firstScannedBy, NEVER);
        totals = new long[trace.expansions() + 1];
        int expansion = 0;
        for (Node node : trace.finished().closed()) {
            totals[expansion + 1] = totals[expansion];
            expansion++;
            for (JumpPoints.Scan scan : JumpPoints.scansOf(trace, node)) {
                totals[expansion] += scan.length();
                for (int along = 0, tile = scan.from(); along < scan.length(); along++) {
                    tile = grid.step(tile, scan.way());
                    firstScannedBy[tile] = Math.min(firstScannedBy[tile], expansion);
                }
            }
        }
    }

    public boolean hasScanned(int tile, SearchStep step) {
        return firstScannedBy[tile] <= step.position() / 2;
    }

    /** A tile counts each time that it is scanned. */
    public long total(SearchStep step) {
        return totals[step.position() / 2];
    }
}
