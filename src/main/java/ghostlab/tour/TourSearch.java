package ghostlab.tour;

import ghostlab.maze.Grid;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Query;
import ghostlab.search.Strategy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A search for a tour. Its problem numbers states as it meets them, so each search has its own, and keeps it. */
public final class TourSearch implements ConfiguredSearch {
    /** A few seconds' worth. The states double with each goal, so more would buy little. */
    public static final int MAX_NODES = 2_000_000;

    private final Tour tour;
    private final Convention convention;
    private final HeuristicKind estimate;
    private final Strategy strategy;
    private final TourProblem problem;
    private final TourHeuristic heuristic;

    TourSearch(Tour tour, Convention convention, HeuristicKind estimate, Strategy strategy) {
        this.tour = tour;
        this.convention = convention;
        this.estimate = estimate;
        this.strategy = strategy;
        problem = new TourProblem(tour, convention);
        heuristic = new TourHeuristic(
                problem, tour.query(), estimate == HeuristicKind.PROGRAM ? HeuristicKind.ZERO : estimate);
    }

    @Override
    public Tour instance() {
        return tour;
    }

    @Override
    public Query onMaze() {
        return tour.query();
    }

    @Override
    public Convention convention() {
        return convention;
    }

    @Override
    public HeuristicKind estimate() {
        return estimate;
    }

    @Override
    public Strategy strategy() {
        return strategy;
    }

    @Override
    public TourProblem problem() {
        return problem;
    }

    @Override
    public TourHeuristic heuristic() {
        return heuristic;
    }

    @Override
    public int nodeCap() {
        return MAX_NODES;
    }

    @Override
    public boolean mayOverestimate() {
        return estimate == HeuristicKind.PROGRAM;
    }

    @Override
    public TourSearch with(Strategy other) {
        return new TourSearch(tour, convention, estimate, other);
    }

    @Override
    public String placeName(int tile) {
        Grid grid = tour.query().grid();
        return convention.translate(grid, grid.tile(tile)).toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TourSearch search
                && tour.equals(search.tour)
                && convention == search.convention
                && estimate == search.estimate
                && strategy.equals(search.strategy);
    }

    @Override
    public int hashCode() {
        return Objects.hash(tour, convention, estimate, strategy);
    }

    /** Another heuristic for this very problem, whose states no other search numbers alike. */
    public TourHeuristic heuristic(HeuristicKind kind) {
        return new TourHeuristic(problem, tour.query(), kind);
    }
}
