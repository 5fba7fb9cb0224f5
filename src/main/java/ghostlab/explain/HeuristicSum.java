package ghostlab.explain;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.Estimator;
import ghostlab.problem.GridHeuristic;
import ghostlab.problem.GridSearch;
import ghostlab.search.Cost;
import ghostlab.search.trace.Trace;

/** The arithmetic of h for one tile, with its way round through a tunnel if it takes one. */
public final class HeuristicSum {
    private HeuristicSum() {}

    public static String of(Trace trace, Tile tile) {
        GridSearch search = GridSearch.of(trace);
        GridHeuristic heuristic = search.estimate();
        Grid grid = search.grid();
        Tile goal = search.query().goalTile();
        Estimator estimator = search.heuristic();
        int index = grid.index(tile);
        int across = estimator.across(index);
        int down = estimator.down(index);
        String sum = Words.about(
                "sum",
                heuristic,
                span(tile.x(), goal.x(), across, grid.width(), "span.across"),
                span(tile.y(), goal.y(), down, grid.height(), "span.down"),
                across,
                down,
                Math.min(across, down),
                Math.abs(across - down));
        return Words.of(
                "sum.whole",
                heuristic,
                search.written(tile),
                search.written(goal),
                sum,
                Cost.format(estimator.from(index)));
    }

    private static String span(int from, int to, int span, int side, String key) {
        int direct = Math.abs(from - to);
        return span == direct ? Words.of(key, span) : Words.of("span.tunnel", Words.of(key, span), side, direct);
    }
}
