package ghostlab.kit.words;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Estimator;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Landmarks;
import ghostlab.search.Cost;
import ghostlab.search.trace.Trace;
import ghostlab.tour.TourHeuristic;
import ghostlab.tour.TourSearch;
import java.util.List;

/** The arithmetic of h for one state. */
public final class HeuristicSum {
    private HeuristicSum() {}

    public static String of(Trace trace, int state) {
        if (ConfiguredSearch.of(trace).estimate() == HeuristicKind.PROGRAM) {
            return Words.of(
                    "sum.program",
                    trace.ran().author(),
                    Cost.format(trace.ran().heuristic().from(state)));
        }
        if (trace.search() instanceof GridSearch search) {
            return search.estimate() == HeuristicKind.LANDMARKS
                    ? ofLandmarks(search, state)
                    : ofTile(search, search.grid().tile(state));
        }
        return trace.search() instanceof TourSearch search
                ? ofTour(search, state)
                : Words.of(
                        "sum.given",
                        trace.problem().name(state),
                        Cost.format(trace.search().heuristic().from(state)));
    }

    private static String ofLandmarks(GridSearch search, int tile) {
        int goal = search.query().goal();
        return Landmarks.of(search.query())
                .triangle(tile, goal)
                .map(triangle -> Words.of(
                        "sum.landmarks",
                        search.placeName(triangle.landmark()),
                        search.placeName(triangle.beyondGoal() ? tile : goal),
                        Cost.format(triangle.longer()),
                        search.placeName(triangle.beyondGoal() ? goal : tile),
                        Cost.format(triangle.shorter()),
                        Cost.format(triangle.h()),
                        triangle.equalsSign()))
                .orElse(Words.of("sum.no-landmark", search.placeName(tile)));
    }

    private static String ofTour(TourSearch search, int state) {
        long h = search.heuristic().from(state);
        List<TourHeuristic.Leg> legs = search.heuristic().legs(state);
        if (legs.isEmpty()) {
            return Words.of(h == 0 ? "sum.tour.zero" : "sum.tour.goals-left", Cost.format(h));
        }
        TourHeuristic.Leg first = legs.get(0);
        return Words.about(
                "sum.tour",
                legs.size() == 1 && search.estimate() == HeuristicKind.SPANNING_TREE
                        ? HeuristicKind.FARTHEST_MAZE
                        : search.estimate(),
                Cost.format(h),
                search.placeName(first.to()),
                Cost.format(first.cost()),
                Cost.format(h - first.cost()));
    }

    /** With the way round through a tunnel, if it takes one. */
    private static String ofTile(GridSearch search, Tile tile) {
        HeuristicKind heuristic = search.estimate();
        Grid grid = search.grid();
        Tile goal = search.query().goalTile();
        Estimator estimator = (Estimator) search.heuristic();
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
