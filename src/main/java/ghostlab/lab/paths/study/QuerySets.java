package ghostlab.lab.paths.study;

import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.kit.words.Words;
import ghostlab.maze.Regions;
import ghostlab.maze.io.Scenario;
import ghostlab.maze.io.ScenarioReader;
import ghostlab.problem.Query;
import java.util.List;
import java.util.stream.IntStream;

/** Many queries on one maze. Each has a path, and a start that is not its goal. */
public final class QuerySets {
    public static final int MAX_QUERIES = ScenarioReader.MAX_QUERIES;

    private QuerySets() {}

    private static int[] reachable(Query query) {
        Regions regions = new Regions(query.grid());
        int[] tiles = IntStream.range(0, query.grid().size())
                .filter(tile -> regions.connected(query.start(), tile))
                .toArray();
        if (tiles.length < 2) {
            throw new BadInputException("The start is walled in, so there are no queries to chart.");
        }
        return tiles;
    }

    /** Every ordered pair of the tiles that can be reached from a query's start. */
    public static List<Query> allPairs(Query like) {
        int[] tiles = reachable(like);
        long pairs = (long) tiles.length * (tiles.length - 1);
        if (pairs > MAX_QUERIES) {
            throw new BadInputException("This maze has " + Words.number(pairs) + " pairs of tiles, past the limit of "
                    + Words.number(MAX_QUERIES) + ". Take a sample.");
        }
        return IntStream.of(tiles)
                .boxed()
                .flatMap(from -> IntStream.of(tiles).filter(to -> to != from).mapToObj(to -> like.between(from, to)))
                .toList();
    }

    public static List<Query> sample(Query like, int count, long seed) {
        int[] tiles = reachable(like);
        Dice dice = Dice.stream(seed, 0);
        return IntStream.range(0, Names.requireBetween(count, 1, MAX_QUERIES, "the number of queries"))
                .mapToObj(query -> {
                    int from = dice.roll(tiles.length);
                    return like.between(tiles[from], tiles[(from + 1 + dice.roll(tiles.length - 1)) % tiles.length]);
                })
                .toList();
    }

    public static List<Query> of(List<Scenario> scenarios, Query like) {
        return scenarios.stream()
                .map(scenario -> like.between(
                        like.grid().index(scenario.from()), like.grid().index(scenario.to())))
                .toList();
    }
}
