package ghostlab.search.trace;

import ghostlab.search.Repeats;
import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A search as it stood at one position of its trace. */
public final class SearchStep {
    /** What the search has just done. */
    public enum Stage {
        STARTED,
        TOOK_NODE,
        PUSHED_NEIGHBOURS,
        FOUND_GOAL,
        RAN_OUT,
        GAVE_UP
    }

    /** Where a state stands with the search. */
    public enum Status {
        UNSEEN,
        OPEN,
        CLOSED
    }

    private final Trace trace;
    private final int position;
    private final int pushed;

    /** The first node of the current round; earlier ones are forgotten. */
    private final int root;

    /** What is added to a state before it is looked up. */
    private final int shift;

    SearchStep(Trace trace, int position) {
        this(trace, position, 0);
    }

    private SearchStep(Trace trace, int position, int shift) {
        this.shift = shift;
        this.trace = trace;
        this.position = position;
        pushed = trace.pushedBy(position);
        root = trace.round(trace.roundOf(pushed - 1)).firstNode();
    }

    public Trace trace() {
        return trace;
    }

    /** Of a search from both ends, the side that comes from the goal, to be asked about by place. */
    public SearchStep backwardSide() {
        return new SearchStep(trace, position, trace.problem().size() / 2);
    }

    /** The cheapest meeting so far of a search from both ends. */
    public Optional<Meeting> meeting() {
        return trace.meetings().stream()
                .filter(each -> Math.max(each.forward(), each.backward()) < pushed)
                .reduce((earlier, later) -> later);
    }

    /** The open node that would leave first, of those whose states pass a test. */
    public Optional<Node> firstOpen(IntPredicate states) {
        return openNodes()
                .mapToObj(trace::node)
                .filter(node -> states.test(node.state()))
                .reduce((one, other) -> trace.leavesFirst(one.id(), other.id()) ? one : other);
    }

    public int position() {
        return position;
    }

    public Stage stage() {
        if (isFinished()) {
            return trace.outcome().found()
                    ? Stage.FOUND_GOAL
                    : trace.outcome().gaveUp() ? Stage.GAVE_UP : Stage.RAN_OUT;
        }
        if (position == 0) {
            return Stage.STARTED;
        }
        return position % 2 == 1 ? Stage.TOOK_NODE : Stage.PUSHED_NEIGHBOURS;
    }

    public boolean isFinished() {
        return position == trace.end();
    }

    /** Expansions so far, as the convention counts them. */
    public int expanded() {
        return isFinished() ? trace.outcome().expanded() : (position + 1) / 2;
    }

    /** The size of the frontier. At an odd position one tile has left it, and none has yet been pushed. */
    public int openCount() {
        boolean tookNone = isFinished() && !trace.tookGoal();
        return Math.max(0, trace.openSize(position / 2) - (tookNone ? 0 : position % 2));
    }

    /** Pushes so far. */
    public int generated() {
        return pushed;
    }

    /** Whether this very step emptied the frontier and began again. */
    public boolean beginsRound() {
        return position > 0 && trace.pushedAt(root) == position;
    }

    /** The number of the round, from 0, which for iterative deepening is its depth limit. */
    public int round() {
        return trace.roundOf(root);
    }

    /** The first node of the tree as it now stands, which runs up to {@link #generated()}. */
    public int root() {
        return root;
    }

    /** A state's newest node or, where several can wait at once, the one that leaves first. */
    private int nodeOf(int state) {
        int newest = trace.newestAt(state + shift, pushed);
        Repeats repeats = trace.strategy().repeats();
        if (repeats.supersedes() || repeats == Repeats.FIRST_WINS) {
            return newest;
        }
        int first = newest;
        for (int node = newest; node >= root; node = trace.older(node)) {
            if (isFinished() && trace.takenAt(node) == position) {
                return node;
            }
            first = isOpen(node) && (!isOpen(first) || trace.leavesFirst(node, first)) ? node : first;
        }
        return first;
    }

    /** The goal, once taken, is on neither list. */
    public Status status(int state) {
        int node = nodeOf(state);
        if (node < root || (trace.takenAt(node) == position && isFinished())) {
            return Status.UNSEEN;
        }
        return trace.takenAt(node) <= position ? Status.CLOSED : Status.OPEN;
    }

    /** What the search knows of a tile, or null if it has not reached it. */
    public @Nullable Node nodeAt(int state) {
        int node = nodeOf(state);
        return node < root ? null : trace.node(node);
    }

    /** Which expansion, from 1, took a closed tile. */
    public int orderOf(int state) {
        return (trace.takenAt(nodeOf(state)) + 1) / 2;
    }

    public boolean isOpen(int node) {
        return trace.takenAt(node) > position && !trace.isSuperseded(node, pushed);
    }

    public boolean isTaken(int node) {
        return trace.takenAt(node) <= position;
    }

    /** In the order they were expanded. */
    public List<Node> closed() {
        int first = trace.pushedAt(root) / 2;
        int count = Math.min((position + 1) / 2, trace.expansions()) - first;
        // A view, since a search of a large map closes millions and a table shows the last few.
        return new AbstractList<>() {
            @Override
            public Node get(int index) {
                return trace.node(trace.taken(first + Objects.checkIndex(index, count)));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    /** For each of so many tiles or nodes, how often it has been expanded so far. */
    public int[] expansionsByPlace(int places) {
        int[] counts = new int[places];
        IntStream.range(0, Math.min((position + 1) / 2, trace.expansions()))
                .forEach(expansion -> counts[trace.problem().place(trace.stateTakenBy(expansion))]++);
        return counts;
    }

    /** In the order they would leave the frontier if nothing more were pushed. */
    public List<Node> open() {
        return open(Integer.MAX_VALUE);
    }

    /** The first so many of them. A tour's frontier is too long to sort for each frame. */
    public List<Node> open(int most) {
        Comparator<Integer> order = (a, b) -> a.equals(b) ? 0 : trace.leavesFirst(a, b) ? -1 : 1;
        PriorityQueue<Integer> first = new PriorityQueue<>(order.reversed());
        openNodes().forEach(node -> {
            if (first.size() < most || trace.leavesFirst(node, first.element())) {
                first.add(node);
            }
            if (first.size() > most) {
                first.remove();
            }
        });
        return first.stream().sorted(order).map(trace::node).toList();
    }

    /** Open nodes are mostly recent, so counting back from the newest finds them all early. */
    private IntStream openNodes() {
        return IntStream.iterate(pushed - 1, node -> node >= root, node -> node - 1)
                .filter(this::isOpen)
                .limit(isFinished() ? pushed : openCount());
    }

    /** How many open nodes have this priority. */
    public long tiesWith(Node node) {
        return openNodes()
                .filter(other -> trace.priority(other) == node.priority())
                .count();
    }

    /** The tile taken most recently, which at the end is the goal. */
    public @Nullable Node current() {
        int node = position == 0 ? SearchTree.NONE : trace.taken((position - 1) / 2);
        return node == SearchTree.NONE ? null : trace.node(node);
    }

    /** The tiles that this very step put on the frontier. */
    public List<Node> justPushed() {
        return IntStream.range(trace.pushedBy(position - 1), pushed)
                .mapToObj(trace::node)
                .toList();
    }

    /** The search half a step earlier. */
    public SearchStep previous() {
        return trace.at(position - 1);
    }

    /** The search half a step later. */
    public SearchStep next() {
        return trace.at(position + 1);
    }

    /** The position after the next whole expansion, or after the one before. */
    public static int byExpansion(int position, boolean forwards) {
        return forwards ? position + 2 - position % 2 : Math.max(0, position - 2 + position % 2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SearchStep step
                && trace == step.trace
                && position == step.position
                && shift == step.shift;
    }

    @Override
    public int hashCode() {
        return 31 * trace.hashCode() + position;
    }
}
