package ghostlab.kit.board;

import ghostlab.dice.Dice;
import ghostlab.kit.words.Words;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Walkers strewn over a flow field, and what it would cost to give each an A* search instead. */
public final class Crowd {
    private static final int MOST_WALKERS = 40;

    /** On a huge maze there are fewer, since each takes a search. */
    private static final int TILES_TO_SEARCH = 6_000_000;

    private final List<int[]> paths;
    private final double expandedByEach;
    private final int expandedByField;

    public Crowd(Trace field, Searcher searcher) {
        GridSearch search = GridSearch.of(field);
        Query query = search.query();
        List<Node> reached = field.finished().closed();
        Dice dice = new Dice(query.goal());
        int count = reached.size() < 2 ? 0 : Math.max(4, Math.min(MOST_WALKERS, TILES_TO_SEARCH / query.places()));
        paths = Stream.generate(() -> reached.get(1 + dice.roll(reached.size() - 1)))
                .limit(count)
                .map(from -> Stream.iterate(
                                from, Objects::nonNull, node -> node.isRoot() ? null : field.node(node.parentId()))
                        .mapToInt(Node::state)
                        .toArray())
                .toList();
        expandedByEach = paths.stream()
                .mapToInt(path -> searcher.run(SearchOptions.of(Algorithm.ASTAR)
                                .on(query.between(path[0], query.goal()), search.convention()))
                        .expanded())
                .average()
                .orElse(0);
        expandedByField = field.outcome().expanded();
    }

    /** Each walker's tiles, from where it stands to the goal. */
    public List<int[]> paths() {
        return paths;
    }

    /** From how many walkers the field is less work; empty if there is nowhere to walk from. */
    public String verdict() {
        return paths.isEmpty()
                ? ""
                : Words.of("result.crowd", expandedByEach, (int) (expandedByField / expandedByEach) + 1);
    }
}
