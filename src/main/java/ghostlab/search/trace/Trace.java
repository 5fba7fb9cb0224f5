package ghostlab.search.trace;

import ghostlab.search.Problem;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The record of a finished search: a copy of its tree. Stepping through a search is reading this at different moments.
 *
 * <p>{@link #after} gives the search after so many expansions. A slider counts half-steps, or positions: at 2k - 1 the
 * k-th node has been taken and closed, and at 2k its successors have been pushed. At {@link #end()} the search is over.
 */
public final class Trace implements Ties.Nodes {
    private static final int NEVER = Integer.MAX_VALUE;

    private final Search search;
    private final Problem problem;
    private final Outcome outcome;
    private final int goal;
    private final int[] expansions;
    private final int[] openSizes;

    private final int[] path;
    private final List<Meeting> meetings;
    private final List<Round> rounds;

    /** The nodes that were pushed as a round began, and not by an expansion. */
    private final BitSet seeds = new BitSet();

    private final StateIndex newest;

    // For each node.
    private final int[] states;
    private final int[] parents;
    private final int[] older;
    private final int[] depths;
    private final long[] g;
    private final long[] h;
    private final int[] takenAt;
    private final BitSet superseded = new BitSet();

    public Trace(Search search, SearchTree tree, int goal, int[] path, Outcome outcome) {
        this.path = path;
        meetings = tree.meetings();
        this.search = search;
        problem = search.problem();
        this.goal = goal;
        this.outcome = outcome;
        int size = tree.size();
        expansions = tree.expansions();
        states = IntStream.range(0, size).map(tree::state).toArray();
        parents = IntStream.range(0, size).map(tree::parent).toArray();
        g = IntStream.range(0, size).mapToLong(tree::g).toArray();
        h = IntStream.range(0, search.strategy().algorithm().usesH ? size : 0)
                .mapToLong(tree::h)
                .toArray();
        rounds = tree.rounds();
        rounds.forEach(round -> seeds.set(round.firstNode()));
        IntStream.range(0, size)
                .filter(node -> parents[node] == SearchTree.NONE)
                .forEach(seeds::set);
        depths = new int[size];
        older = new int[size];
        newest = new StateIndex(problem.size());
        for (int node = 0; node < size; node++) {
            older[node] = newest.get(states[node]);
            newest.put(states[node], node);
            depths[node] = parents[node] == SearchTree.NONE ? 0 : depths[parents[node]] + 1;
            superseded.set(node, tree.isSuperseded(node));
        }
        takenAt = new int[size];
        Arrays.fill(takenAt, NEVER);
        for (int step = 0; step < expansions.length; step++) {
            takenAt[expansions[step]] = 2 * step + 1;
        }
        if (goal != SearchTree.NONE) {
            takenAt[goal] = end();
        }
        openSizes = countOpen();
    }

    private int[] countOpen() {
        int[] sizes = new int[expansions.length + 1];
        int node = 0;
        int open = 1;
        for (int step = 0; step < sizes.length; step++) {
            open--;
            for (; node < states.length && pushedAt(node) == 2 * step; node++) {
                boolean replaces = older[node] != SearchTree.NONE && superseded.get(older[node]);
                open = seeds.get(node) && round(roundOf(node)).firstNode() == node ? 1 : open + (replaces ? 0 : 1);
            }
            sizes[step] = open;
        }
        return sizes;
    }

    public Search search() {
        return search.shownAs();
    }

    /** The search that really ran, which knows of a student's program. */
    public Search ran() {
        return search;
    }

    public Strategy strategy() {
        return search.strategy();
    }

    public Outcome outcome() {
        return outcome;
    }

    public String name(Node node) {
        return problem.name(node.state());
    }

    public Problem problem() {
        return problem;
    }

    /** The tile or the graph's node that a node of the search is at. */
    public int place(Node node) {
        return problem.place(node.state());
    }

    @Override
    public long h(int node) {
        return h.length == 0 ? 0 : h[node];
    }

    @Override
    public int compareNames(int a, int b) {
        return problem.compareNames(states[a], states[b]);
    }

    long priority(int node) {
        return strategy().priority(g[node], h(node));
    }

    /** Whether node a leaves the frontier before node b. */
    boolean leavesFirst(int a, int b) {
        return switch (strategy().algorithm().frontier) {
            case QUEUE -> a < b;
            case STACK -> a > b;
            case PRIORITY_LIST ->
                priority(a) == priority(b) ? strategy().ties().prefers(a, b, this) : priority(a) < priority(b);
        };
    }

    /** The nodes whose successors were generated, whatever the strategy counts. */
    public int expansions() {
        return expansions.length;
    }

    /** The search after so many whole expansions, or its end if it makes fewer. */
    public SearchStep after(int count) {
        return count > expansions.length ? finished() : at(2 * count);
    }

    public SearchStep finished() {
        return at(end());
    }

    /** The last position. */
    public int end() {
        return 2 * expansions.length + 1;
    }

    public SearchStep at(int position) {
        return new SearchStep(this, Math.max(0, Math.min(position, end())));
    }

    /** The states from the start to the goal, or none if there is no path. */
    public int[] path() {
        return path.clone();
    }

    /** False if it found no path, or stopped by another rule. */
    public boolean tookGoal() {
        return goal != SearchTree.NONE;
    }

    List<Meeting> meetings() {
        return meetings;
    }

    /** The states from the start to a node. */
    public int[] pathTo(int last) {
        int[] route = new int[last == SearchTree.NONE ? 0 : depths[last] + 1];
        for (int node = last; node != SearchTree.NONE; node = parents[node]) {
            route[depths[node]] = states[node];
        }
        return route;
    }

    /** The states in the order they were expanded, as many as the outcome counts. */
    public int[] order() {
        return IntStream.range(0, outcome.expanded()).map(this::stateTakenBy).toArray();
    }

    /** The size of the frontier after each expansion, from none. */
    public int[] openSizes() {
        return openSizes.clone();
    }

    int openSize(int expansion) {
        return openSizes[expansion];
    }

    /** How many nodes were expanded in the part of the tree that grows from a node, the node included. */
    public int expandedBelow(int top) {
        BitSet below = new BitSet();
        below.set(top);
        for (int node = top + 1; node < states.length; node++) {
            below.set(node, parents[node] != SearchTree.NONE && below.get(parents[node]));
        }
        return (int) Arrays.stream(expansions).filter(below::get).count();
    }

    public Node node(int node) {
        return new Node(node, parents[node], states[node], depths[node], g[node], h(node), priority(node));
    }

    /** The node taken by an expansion, counted from 0; one past the last is the goal's, or -1 if it was not found. */
    int taken(int expansion) {
        return expansion < expansions.length ? expansions[expansion] : goal;
    }

    /** The state that an expansion took, or -1 if the search was over by then. */
    public int stateTakenBy(int expansion) {
        return expansion > expansions.length || taken(expansion) < 0 ? -1 : states[taken(expansion)];
    }

    /** The position at which a node joined the frontier. */
    int pushedAt(int node) {
        return seeds.get(node) ? 2 * round(roundOf(node)).expansionsBefore() : takenAt[parents[node]] + 1;
    }

    int takenAt(int node) {
        return takenAt[node];
    }

    /** The nodes pushed up to a position, which are the first so many. */
    int pushedBy(int position) {
        return SortedLists.countUpTo(states.length, this::pushedAt, position);
    }

    /** The round, from 0, that a node belongs to. */
    int roundOf(int node) {
        return SortedLists.countUpTo(rounds.size(), round -> round(round).firstNode(), node) - 1;
    }

    public Round round(int number) {
        return rounds.get(number);
    }

    /** A state's newest node among the first so many, or -1. */
    int newestAt(int state, int pushed) {
        int node = newest.get(state);
        while (node >= pushed) {
            node = older[node];
        }
        return node;
    }

    /** The node of the same state that was pushed before this one, or -1. */
    int older(int node) {
        return older[node];
    }

    /** Whether one of the first so many nodes has taken this one's place. */
    boolean isSuperseded(int node, int pushed) {
        return superseded.get(node) && newestAt(states[node], pushed) != node;
    }
}
