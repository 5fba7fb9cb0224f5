package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.search.Algorithm;
import ghostlab.search.BothWays;
import ghostlab.search.Heuristic;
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
                Search.outward(GridProblem.backwards(query.between(-1, query.goal()), Convention.GHOSTLAB)));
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
        return switch (strategy.algorithm()) {
            case JUMP_POINT -> new JumpPoints(query, convention);
            case JUNCTIONS -> new JunctionProblem(query, convention);
            case BIDIRECTIONAL -> new BothWays(steps(), GridProblem.backwards(query, convention));
            case FLOW_FIELD -> GridProblem.backwards(query, convention);
            default -> steps();
        };
    }

    /** The maze a step at a time, whatever the algorithm makes of it. */
    public Problem steps() {
        return new GridProblem(query, convention);
    }

    @Override
    public Heuristic heuristic() {
        return estimate == HeuristicKind.LANDMARKS ? Landmarks.of(query).toward(query) : new Estimator(estimate, query);
    }

    /** Refuses a maze whose tables would not fit in memory, without making them. */
    public void requireRoom() {
        if (estimate == HeuristicKind.LANDMARKS) {
            Landmarks.requireRoom(grid());
        }
        if (strategy.algorithm() == Algorithm.JUNCTIONS) {
            CorridorTable.requireRoom(grid());
        }
    }

    /** Makes the tables that it needs, unless the grid has them already. */
    public Preparation prepare() {
        Preparation landmarks =
                estimate == HeuristicKind.LANDMARKS ? Landmarks.of(query).preparation() : Preparation.NONE;
        return strategy.algorithm() == Algorithm.JUNCTIONS
                ? landmarks.plus(CorridorTable.of(query, convention).preparation())
                : landmarks;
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
