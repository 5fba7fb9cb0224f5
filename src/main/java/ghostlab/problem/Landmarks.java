package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.maze.Regions;
import ghostlab.maze.Tile;
import ghostlab.search.Cost;
import ghostlab.search.Heuristic;
import ghostlab.search.Search;
import ghostlab.search.loop.Searcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The true cost between every tile and a few landmarks. No side of a triangle is shorter than the other two differ by, so for
 * any landmark L, the cost from a tile to the goal is at least cost(tile, L) - cost(goal, L).
 */
public final class Landmarks {
    public static final int MOST = 8;

    /**
     * What one landmark says about a tile: h is {@code longer - shorter}.
     *
     * @param beyondGoal whether the tile's side is the longer
     */
    public record Triangle(int landmark, long longer, long shorter, boolean beyondGoal) {
        public long h() {
            return longer - shorter;
        }

        /** The sign to write before h, as the sides are printed. */
        public String equalsSign() {
            return Cost.equalsSign(longer, -1, shorter, h());
        }
    }

    private record Key(Moves moves, List<Tile> chosen) {}

    private final List<Integer> tiles = new ArrayList<>();

    /** For each tile in turn, its cost to each landmark, or 0 if there is no way. One tile's lie together in memory. */
    private final long[] toLandmark;

    /** The other way, which only mud makes different. */
    private final long[] fromLandmark;

    private long expanded;
    private long farthest;

    /** A query's own landmarks, or else ones that are spread out. */
    public static Landmarks of(Query query) {
        Key key = new Key(query.moves(), query.landmarks());
        return query.grid().memo().get(key, Landmarks.class, () -> new Landmarks(query));
    }

    static void requireRoom(Grid grid) {
        Preparation.requireRoom(grid, MOST * Long.BYTES * (grid.hasMud() ? 2 : 1), "landmarks");
    }

    private Landmarks(Query query) {
        Grid grid = query.grid();
        requireRoom(grid);
        toLandmark = new long[grid.size() * MOST];
        fromLandmark = grid.hasMud() ? new long[toLandmark.length] : toLandmark;
        Searcher searcher = new Searcher();
        query.landmarks().forEach(tile -> add(query, grid.index(tile), searcher));
        if (tiles.isEmpty()) {
            spreadOut(query, searcher);
        }
    }

    /** Each goes on the tile that is farthest from those before it, which puts them round the rim. */
    private void spreadOut(Query query, Searcher searcher) {
        int anywhere = new Regions(query.grid()).tileOfMainRegion();
        long[] nearest = costsTo(query, anywhere, searcher);
        while (tiles.size() < MOST) {
            long[] known = nearest;
            int next = IntStream.range(0, known.length)
                    .reduce(anywhere, (best, tile) -> known[tile] > known[best] ? tile : best);
            if (tiles.contains(next)) {
                return;
            }
            long[] costs = add(query, next, searcher);
            nearest = costs;
            if (tiles.size() > 1) {
                Arrays.setAll(costs, tile -> Math.min(costs[tile], known[tile]));
            }
        }
    }

    private long[] costsTo(Query query, int tile, Searcher searcher) {
        return counted(GridSearch.trueCosts(query.between(tile, tile), searcher));
    }

    private long[] counted(long[] costs) {
        for (long cost : costs) {
            expanded += cost >= 0 ? 1 : 0;
            farthest = Math.max(farthest, cost);
        }
        return costs;
    }

    /** Returns each tile's cost to the new landmark. */
    private long[] add(Query query, int landmark, Searcher searcher) {
        long[] to = costsTo(query, landmark, searcher);
        long[] from = query.grid().hasMud()
                ? counted(searcher.costs(
                        Search.outward(new GridProblem(query.between(landmark, -1), Convention.GHOSTLAB))))
                : to;
        for (int tile = 0; tile < to.length; tile++) {
            toLandmark[tile * MOST + tiles.size()] = Math.max(0, to[tile]);
            fromLandmark[tile * MOST + tiles.size()] = Math.max(0, from[tile]);
        }
        tiles.add(landmark);
        return to;
    }

    /** The most that any landmark proves. One that reaches neither tile proves 0, as an empty column does. */
    long between(int tile, int goal) {
        long h = 0;
        for (int at = 0; at < MOST; at++) {
            long beyond = toLandmark[tile * MOST + at] - toLandmark[goal * MOST + at];
            long behind = fromLandmark == toLandmark
                    ? -beyond
                    : fromLandmark[goal * MOST + at] - fromLandmark[tile * MOST + at];
            h = Math.max(h, Math.max(beyond, behind));
        }
        return h;
    }

    Heuristic toward(Query query) {
        int goal = query.goal();
        return new Heuristic() {
            @Override
            public long from(int tile) {
                return between(tile, goal);
            }

            @Override
            public boolean isWholeAndConsistent() {
                return query.moves().hasWholeLengths() && farthest < 4096 * Cost.STEP;
            }
        };
    }

    /** The landmark that gives a tile's h, or nothing if that is 0. */
    public Optional<Triangle> triangle(int tile, int goal) {
        return IntStream.range(0, tiles.size())
                .boxed()
                .flatMap(at -> Stream.of(
                        new Triangle(tiles.get(at), toLandmark[tile * MOST + at], toLandmark[goal * MOST + at], true),
                        new Triangle(
                                tiles.get(at), fromLandmark[goal * MOST + at], fromLandmark[tile * MOST + at], false)))
                .filter(each -> each.h() > 0 && each.h() == between(tile, goal))
                .findFirst();
    }

    public List<Integer> tiles() {
        return Collections.unmodifiableList(tiles);
    }

    Preparation preparation() {
        return new Preparation(expanded, (long) toLandmark.length * Long.BYTES * (fromLandmark == toLandmark ? 1 : 2));
    }
}
