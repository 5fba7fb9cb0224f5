package ghostlab.bench.peers;

import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Query;
import ghostlab.search.Cost;
import ghostlab.search.loop.Searcher;
import ghostlab.tour.Visit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Hipster4j's A* on a tour of the dots. A state is a tile and a bit for each dot, and spanning trees are remembered as ours are. */
final class HipsterPeer {
    private record State(int tile, long left) {}

    private final Grid grid;
    private final int[] dots;
    private final long[] bitAt;
    private final long[][] distances;
    private final Map<Long, Long> trees = new HashMap<>();

    private HipsterPeer(Query query, HeuristicKind kind) {
        grid = query.grid();
        dots = Visit.DOTS.goalsIn(grid);
        bitAt = new long[grid.size()];
        IntStream.range(0, dots.length).forEach(dot -> bitAt[dots[dot]] = 1L << dot);
        Searcher searcher = new Searcher();
        distances = IntStream.of(dots)
                .limit(kind == HeuristicKind.GOALS_LEFT ? 0 : dots.length)
                .mapToObj(dot -> LongStream.of(GridSearch.trueCosts(query.between(dot, dot), searcher))
                        .map(cost -> cost / Cost.STEP)
                        .toArray())
                .toArray(long[][]::new);
    }

    /** The cost of the tour. */
    static double solve(Query query, HeuristicKind kind) {
        HipsterPeer peer = new HipsterPeer(query, kind);
        var problem = ProblemBuilder.create()
                .initialState(new State(query.start(), ((1L << peer.dots.length) - 1) & ~peer.bitAt[query.start()]))
                .defineProblemWithoutActions()
                .useTransitionFunction(new StateTransitionFunction<State>() {
                    @Override
                    public Iterable<State> successorsOf(State state) {
                        return peer.successors(state);
                    }
                })
                .useCostFunction(move -> 1.0)
                .useHeuristicFunction(state -> (double) peer.estimate(state, kind))
                .build();
        for (var node : Hipster.createAStar(problem)) {
            if (node.state().left() == 0) {
                return node.getCost();
            }
        }
        return -1;
    }

    private List<State> successors(State state) {
        List<State> next = new ArrayList<>(4);
        for (Direction way : Direction.ALL) {
            if (way.isIn(grid.exits(state.tile()))) {
                int tile = grid.step(state.tile(), way);
                next.add(new State(tile, state.left() & ~bitAt[tile]));
            }
        }
        return next;
    }

    private long estimate(State state, HeuristicKind kind) {
        if (kind == HeuristicKind.GOALS_LEFT || state.left() == 0) {
            return Long.bitCount(state.left());
        }
        long nearest = Long.MAX_VALUE;
        long farthest = 0;
        for (long rest = state.left(); rest != 0; rest &= rest - 1) {
            long distance = distances[Long.numberOfTrailingZeros(rest)][state.tile()];
            nearest = Math.min(nearest, distance);
            farthest = Math.max(farthest, distance);
        }
        return kind == HeuristicKind.FARTHEST_MAZE
                ? farthest
                : nearest + trees.computeIfAbsent(state.left(), this::spanningTree);
    }

    private long spanningTree(long set) {
        long[] gaps = new long[dots.length];
        Arrays.fill(gaps, Long.MAX_VALUE);
        long total = 0;
        int joined = Long.numberOfTrailingZeros(set);
        for (long waiting = set & (set - 1); waiting != 0; waiting &= ~(1L << joined)) {
            int nearest = Long.numberOfTrailingZeros(waiting);
            for (long rest = waiting; rest != 0; rest &= rest - 1) {
                int dot = Long.numberOfTrailingZeros(rest);
                gaps[dot] = Math.min(gaps[dot], distances[joined][dots[dot]]);
                nearest = gaps[dot] < gaps[nearest] ? dot : nearest;
            }
            total += gaps[nearest];
            joined = nearest;
        }
        return total;
    }
}
