package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;

/** A search of a maze, with every setting settled. */
public record GridSearch(Query query, Convention convention, HeuristicKind estimate, Strategy strategy)
        implements ConfiguredSearch {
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
        return searcher.costs(
                Search.outward(new GridProblem(query.between(query.goal(), -1), Convention.GHOSTLAB, true)));
    }

    @Override
    public Instance instance() {
        return query;
    }

    @Override
    public String placeName(int tile) {
        return written(grid().tile(tile)).toString();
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

    @Override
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

    @Override
    public boolean mayOverestimate() {
        return estimate.mayOverestimate(grid(), query.moves());
    }
}
