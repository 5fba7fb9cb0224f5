package ghostlab.tour;

import ghostlab.maze.Grid;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.Heuristic;
import ghostlab.search.LimitReached;
import ghostlab.search.loop.Searcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Estimates of what it costs to visit the goals that are left. None overestimates, and all are consistent. */
public final class TourHeuristic implements Heuristic {
    /** The distances that may be looked at for spanning trees in one search: a few seconds' worth. */
    private static final long MAX_WORK = 500_000_000;

    /** A distance that went into an estimate, between two tiles. */
    public record Leg(int from, int to, long cost) {}

    private final TourProblem problem;
    private final Query query;
    private final HeuristicKind kind;

    /** For each goal, the distance to it from each tile, once it is wanted. */
    private final long[] @Nullable [] toGoals;

    private @Nullable Searcher searcher;

    /** For each set of goals, the cost of its spanning tree plus one, once it is known. */
    private long[] treeCosts = new long[64];

    private long work;

    TourHeuristic(TourProblem problem, Query query, HeuristicKind kind) {
        this.problem = problem;
        this.query = query;
        this.kind = kind;
        toGoals = new long[problem.goals.length][];
    }

    @Override
    public long from(int state) {
        if (kind == HeuristicKind.ZERO || problem.isGoal(state)) {
            return 0;
        }
        if (kind == HeuristicKind.GOALS_LEFT) {
            return problem.goalsLeft(state) * Cost.STEP;
        }
        return distance(problem.place(state), measuredGoal(state))
                + (kind == HeuristicKind.SPANNING_TREE ? treeCost(state) : 0);
    }

    /** What an estimate adds up. The first leg begins at the state's tile. */
    public List<Leg> legs(int state) {
        if (kind == HeuristicKind.ZERO || kind == HeuristicKind.GOALS_LEFT || problem.isGoal(state)) {
            return List.of();
        }
        int goal = measuredGoal(state);
        List<Leg> legs = new ArrayList<>(
                List.of(new Leg(problem.place(state), problem.goals[goal], distance(problem.place(state), goal))));
        if (kind == HeuristicKind.SPANNING_TREE) {
            spanningTree(problem.left(state), legs::add);
        }
        return legs;
    }

    /** The nearest goal for a spanning tree, and otherwise the farthest. */
    private int measuredGoal(int state) {
        int tile = problem.place(state);
        int sign = kind == HeuristicKind.SPANNING_TREE ? 1 : -1;
        int best = -1;
        long least = Long.MAX_VALUE;
        for (int goal : problem.left(state)) {
            long distance = sign * distance(tile, goal);
            if (distance < least) {
                least = distance;
                best = goal;
            }
        }
        return best;
    }

    /** A goal that cannot be reached counts for nothing. */
    private long distance(int tile, int goal) {
        long[] toGoal = toGoals[goal];
        if (toGoal == null) {
            toGoal = measureTo(query.between(query.start(), problem.goals[goal]));
            toGoals[goal] = toGoal;
        }
        return Math.max(0, toGoal[tile]);
    }

    private long[] measureTo(Query toGoal) {
        if (kind == HeuristicKind.FARTHEST) {
            return IntStream.range(0, query.places())
                    .mapToLong(GridSearch.of(toGoal, Algorithm.ASTAR).heuristic()::from)
                    .toArray();
        }
        searcher = searcher == null ? new Searcher() : searcher;
        return GridSearch.trueCosts(toGoal, searcher);
    }

    private long treeCost(int state) {
        int set = problem.setOf(state);
        if (set >= treeCosts.length) {
            treeCosts = Arrays.copyOf(treeCosts, 2 * set);
        }
        if (treeCosts[set] == 0) {
            if (work > MAX_WORK) {
                throw new LimitReached();
            }
            work += (long) problem.goalsLeft(state) * problem.goalsLeft(state);
            treeCosts[set] = 1 + spanningTree(problem.left(state), leg -> {});
        }
        return treeCosts[set] - 1;
    }

    /** Prim's algorithm: again and again, join the goal that is nearest to those joined so far. Returns the total. */
    private long spanningTree(short[] set, Consumer<Leg> legs) {
        short[] goals = set.clone();
        long[] gaps = new long[goals.length];
        int[] links = new int[goals.length];
        Arrays.fill(gaps, Long.MAX_VALUE);
        long total = 0;
        int joined = goals[goals.length - 1];
        for (int waiting = goals.length - 1; waiting > 0; waiting--) {
            int nearest = 0;
            for (int at = 0; at < waiting; at++) {
                long gap = between(goals[at], joined);
                if (gap < gaps[at]) {
                    gaps[at] = gap;
                    links[at] = joined;
                }
                nearest = gaps[at] < gaps[nearest] ? at : nearest;
            }
            joined = goals[nearest];
            total += gaps[nearest];
            legs.accept(new Leg(problem.goals[links[nearest]], problem.goals[joined], gaps[nearest]));
            goals[nearest] = goals[waiting - 1];
            gaps[nearest] = gaps[waiting - 1];
            links[nearest] = links[waiting - 1];
        }
        return total;
    }

    /** With mud the two directions can differ, and a tour may take either. */
    private long between(int one, int other) {
        long there = distance(problem.goals[one], other);
        return query.grid().hasMud() ? Math.min(there, distance(problem.goals[other], one)) : there;
    }

    @Override
    public boolean isWholeAndConsistent() {
        Grid grid = query.grid();
        // A spanning tree is no longer than a walk round the whole maze.
        boolean small = query.moves() == Moves.FOUR && !grid.hasMud() && 3 * grid.size() < 4096;
        return kind == HeuristicKind.ZERO || kind == HeuristicKind.GOALS_LEFT || small;
    }
}
