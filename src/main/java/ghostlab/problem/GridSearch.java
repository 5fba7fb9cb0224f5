package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.Algorithm;
import ghostlab.search.Heuristic;
import ghostlab.search.Problem;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.loop.Searcher;
import ghostlab.search.marking.TraceMarker;
import ghostlab.search.trace.Trace;

/** A search of a maze, with every setting settled. */
public record GridSearch(Query query, Convention convention, GridHeuristic estimate, Strategy strategy)
        implements Search {
    /** An algorithm with the default settings for a query. */
    public static GridSearch of(Query query, Algorithm algorithm) {
        return SearchOptions.of(algorithm).on(query, Convention.GHOSTLAB);
    }

    /** What a trace of a maze was asked, for the views that draw tiles. */
    public static GridSearch of(Trace trace) {
        return (GridSearch) trace.search();
    }

    /** The least cost from each tile to a query's goal, or -1 where there is no way: Dijkstra's algorithm from the goal. */
    public static long[] trueCosts(Query query, Searcher searcher) {
        record Outward(Problem problem, Heuristic heuristic, Strategy strategy) implements Search {}
        Problem problem = new GridProblem(query.between(query.goal(), -1), Convention.GHOSTLAB, true);
        return searcher.costs(new Outward(problem, tile -> 0, Strategy.of(Algorithm.DIJKSTRA)));
    }

    @Override
    public Problem problem() {
        return new GridProblem(query, convention, false);
    }

    @Override
    public Estimator heuristic() {
        return new Estimator(estimate, query);
    }

    /** The same settings for another query on the same maze. */
    public GridSearch on(Query other) {
        return new GridSearch(other, convention, estimate, strategy);
    }

    public GridSearch with(Strategy other) {
        return new GridSearch(query, convention, estimate, other);
    }

    public Grid grid() {
        return query.grid();
    }

    /** A tile as the convention writes it, or one that it wrote as we do. */
    public Tile written(Tile tile) {
        return convention.translate(grid(), tile);
    }

    /** A tile's state, or {@link TraceMarker#NO_STATE} for a wall or a place off the board. */
    public int stateOf(Tile tile) {
        return grid().cell(tile).isOpen() ? grid().index(tile) : TraceMarker.NO_STATE;
    }

    public boolean mayOverestimate() {
        return estimate.mayOverestimate(grid(), query.moves());
    }

    /** Whether the path found is sure to be a cheapest one. */
    public boolean isOptimal() {
        return strategy.isOptimalFor(problem()) && !mayOverestimate();
    }
}
