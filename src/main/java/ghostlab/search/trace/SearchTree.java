package ghostlab.search.trace;

import ghostlab.search.GoalTest;
import ghostlab.search.Heuristic;
import ghostlab.search.LimitReached;
import ghostlab.search.Problem;
import ghostlab.search.Search;
import ghostlab.search.Shortcuts;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a search remembers. Each push makes a node, numbered from 0, so the tree is also the search's record.
 * Its arrays are reused from one search to the next, and nothing is allocated for a node.
 */
public final class SearchTree implements Ties.Nodes {
    /** No node: the parent of a root, or the result of a search that found no path. */
    public static final int NONE = -1;

    private static final int WAITING = 0;
    private static final int SUPERSEDED = -1;

    private int[] states = new int[256];
    private int[] parents = new int[256];
    private long[] costs = new long[256];

    /** Filled only by a search that has a heuristic. */
    private long[] estimates = new long[0];

    /** For each node, the expansion that closed it, from 1, or else {@link #WAITING} or {@link #SUPERSEDED}. */
    private int[] closedBy = new int[256];

    /** For each state, {@link #base} plus its newest node. Raising the base forgets them all without a sweep. */
    private int[] newest = new int[0];

    private int base = 1;
    private final List<Round> rounds = new ArrayList<>();
    private final List<Meeting> meetings = new ArrayList<>();
    private @Nullable Problem problem;
    private @Nullable Heuristic heuristic;
    private boolean supersedes;
    private int maxNodes;
    private int maxExpansions;

    /** The nodes that there is room for, within the limit. */
    private int room;

    private int size;
    private int expanded;
    private int open;
    private int maxOpen;

    /** Forgets the last search. The next one is stopped if it would pass either limit. */
    public void clear(Search search, int nodeLimit, int expansionLimit) {
        problem = search.problem();
        rounds.clear();
        meetings.clear();
        base += size;
        if (newest.length < problem.size() || base > Integer.MAX_VALUE / 2) {
            newest = new int[problem.size()];
            base = 1;
        }
        heuristic = search.strategy().algorithm().usesH ? search.heuristic() : null;
        supersedes = search.strategy().repeats().supersedes();
        maxNodes = nodeLimit;
        maxExpansions = expansionLimit;
        room = Math.min(maxNodes, heuristic == null ? states.length : estimates.length);
        size = 0;
        expanded = 0;
        open = 0;
        maxOpen = 0;
    }

    /** Notes that the frontier has been emptied, and that the next node starts the search afresh. */
    public void beginRound(long limit) {
        rounds.add(new Round(size, expanded, limit));
        open = 0;
    }

    /** There is always one that begins with the first node. */
    List<Round> rounds() {
        return !rounds.isEmpty() && rounds.get(0).firstNode() == 0
                ? List.copyOf(rounds)
                : Stream.concat(Stream.of(new Round(0, 0, 0)), rounds.stream()).toList();
    }

    /** Notes a meeting that is cheaper than those before it. */
    public void note(Meeting meeting) {
        meetings.add(meeting);
    }

    List<Meeting> meetings() {
        return List.copyOf(meetings);
    }

    /** The nodes on the frontier. */
    public int openCount() {
        return open;
    }

    /** The state from which another was last reached, or {@link #NONE} for the start. */
    public int cameFrom(int state) {
        int parent = parents[nodeOf(state)];
        return parent == NONE ? NONE : states[parent];
    }

    /** The same as {@link #pathTo}, with the states that its moves pass over. */
    public int[] filledPathTo(int last, Shortcuts shortcuts) {
        int[] backwards =
                IntStream.iterate(last, node -> node != NONE, this::parent).toArray();
        IntStream.Builder path = IntStream.builder();
        for (int at = backwards.length - 1; at >= 0; at--) {
            int node = backwards[at];
            if (parents[node] == NONE) {
                path.add(states[node]);
            } else {
                shortcuts.fillIn(states[parents[node]], states[node], costs[node] - costs[parents[node]], path);
            }
        }
        return path.build().toArray();
    }

    /** A node again, for a new round to start from. */
    public int copy(int node) {
        return add(parents[node], states[node], costs[node]);
    }

    public int root(int state) {
        return add(NONE, state, 0);
    }

    /** Adds a node below another. An older node of its state that is still waiting may be superseded by it. */
    public int child(int parent, int state, long g) {
        int older = supersedes ? nodeOf(state) : NONE;
        if (older >= 0 && closedBy[older] == WAITING && size < maxNodes) {
            closedBy[older] = SUPERSEDED;
            open--;
        }
        return add(parent, state, g);
    }

    private int add(int parent, int state, long g) {
        if (size == room || state >= newest.length) {
            grow(state);
        }
        // A heuristic may end the search, so it is asked before the node exists.
        if (heuristic != null) {
            estimates[size] = heuristic.from(state);
        }
        int node = size++;
        states[node] = state;
        parents[node] = parent;
        costs[node] = g;
        closedBy[node] = WAITING;

        newest[state] = base + node;
        maxOpen = Math.max(maxOpen, ++open);
        return node;
    }

    private void grow(int state) {
        if (size == maxNodes) {
            throw new LimitReached();
        }
        if (state >= newest.length) {
            newest = Arrays.copyOf(newest, 2 * state + 1);
        }
        room = size < room ? room : Math.min(maxNodes, Math.max(256, 2 * size));
        if (states.length < room) {
            costs = Arrays.copyOf(costs, room);
            states = Arrays.copyOf(states, room);
            parents = Arrays.copyOf(parents, room);
            closedBy = Arrays.copyOf(closedBy, room);
        }
        if (heuristic != null && estimates.length < room) {
            estimates = Arrays.copyOf(estimates, room);
        }
    }

    public void close(int node) {
        if (expanded == maxExpansions) {
            throw new LimitReached();
        }
        closedBy[node] = ++expanded;
        open--;
    }

    /** A state's newest node, or a negative number if the search has not reached it. */
    public int nodeOf(int state) {
        return state < newest.length ? newest[state] - base : NONE;
    }

    public int state(int node) {
        return states[node];
    }

    public int parent(int node) {
        return parents[node];
    }

    /** The cost of the route from the start. */
    public long g(int node) {
        return costs[node];
    }

    @Override
    public int compareNames(int a, int b) {
        return Objects.requireNonNull(problem).compareNames(states[a], states[b]);
    }

    @Override
    public long h(int node) {
        return heuristic == null ? 0 : estimates[node];
    }

    public boolean isClosed(int node) {
        return closedBy[node] > WAITING;
    }

    /** Which expansion, from 1, closed a node. */
    public int closedBy(int node) {
        return closedBy[node];
    }

    /** Whether a better node of the same state has taken this one's place on the frontier. */
    public boolean isSuperseded(int node) {
        return closedBy[node] == SUPERSEDED;
    }

    /** The nodes so far. */
    public int size() {
        return size;
    }

    /** The nodes that were expanded, in order. */
    public int[] expansions() {
        int[] order = new int[expanded];
        for (int node = 0; node < size; node++) {
            if (isClosed(node)) {
                order[closedBy[node] - 1] = node;
            }
        }
        return order;
    }

    public int expanded() {
        return expanded;
    }

    /** The states from the start to a node, by way of its parents; none for {@link #NONE}. */
    public int[] pathTo(int last) {
        int[] backwards =
                IntStream.iterate(last, node -> node != NONE, this::parent).toArray();
        return IntStream.range(0, backwards.length)
                .map(at -> states[backwards[backwards.length - 1 - at]])
                .toArray();
    }

    /** The result of a search that ended at this node, or at {@link #NONE}. */
    public Outcome outcome(Strategy strategy, int goal, long comparisons, boolean gaveUp) {
        int steps = 0;
        int firstStep = -1;
        for (int node = goal; node != NONE && parents[node] != NONE; node = parents[node]) {
            firstStep = states[node];
            steps++;
        }
        boolean tookGoal = goal != NONE && strategy.goalTest() == GoalTest.LATE;
        int counted = expanded + (tookGoal && strategy.countsGoal() ? 1 : 0);
        long cost = goal == NONE ? -1 : costs[goal];
        return new Outcome(cost, steps, firstStep, counted, size, maxOpen, size, 0, comparisons, gaveUp);
    }
}
