package ghostlab.tour;

import ghostlab.files.BadInputException;
import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Instance;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A walk from a query's start that visits every goal. The query's own goal plays no part. */
public record Tour(Query query, Visit visit) implements Instance {
    public static final int MAX_GOALS = 2000;

    /** The distances that may be kept: one from each tile to each goal. */
    private static final int MAX_DISTANCES = 8_000_000;

    /** Refuses a tour with nothing to visit, or too much. */
    public static Tour of(Query query, Visit visit) {
        int goals = visit.goalsIn(query.grid()).length;
        if (goals == 0) {
            throw new BadInputException("this maze has no dots to visit");
        }
        if (goals > MAX_GOALS || (long) goals * query.grid().size() > MAX_DISTANCES) {
            throw new BadInputException(
                    "a tour is limited to 2,000 goals, and to 8,000,000 for its goals times the maze's tiles; this one has "
                            + goals + " goals and " + query.grid().size() + " tiles");
        }
        return new Tour(query.barring(0), visit);
    }

    @Override
    public List<Algorithm> algorithms() {
        return Stream.concat(Algorithm.GENERAL.stream(), Stream.of(Algorithm.NEAREST_FIRST))
                .toList();
    }

    @Override
    public List<HeuristicKind> heuristics() {
        return List.of(
                HeuristicKind.ZERO,
                HeuristicKind.GOALS_LEFT,
                HeuristicKind.FARTHEST,
                HeuristicKind.FARTHEST_MAZE,
                HeuristicKind.SPANNING_TREE);
    }

    @Override
    public TourSearch search(SearchOptions options, Convention convention) {
        HeuristicKind estimate = options.heuristicAmong(heuristics(), HeuristicKind.SPANNING_TREE);
        return new TourSearch(this, convention, estimate, options.strategy(estimate, convention));
    }

    @Override
    public int placeNamed(String name) {
        return query.placeNamed(name);
    }

    @Override
    public int places() {
        return query.places();
    }

    @Override
    public boolean canStandOn(int tile) {
        return query.canStandOn(tile);
    }

    /** The goals that walls cut off from the start. */
    public List<Tile> unreachable() {
        long[] costs = GridSearch.trueCosts(query.between(query.start(), query.start()), new Searcher());
        return IntStream.of(visit.goalsIn(query.grid()))
                .filter(goal -> costs[goal] < 0)
                .mapToObj(query.grid()::tile)
                .toList();
    }
}
