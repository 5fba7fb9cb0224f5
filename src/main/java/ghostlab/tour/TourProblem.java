package ghostlab.tour;

import ghostlab.files.Names;
import ghostlab.problem.Convention;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.ForwardingProblem;
import ghostlab.search.LimitReached;
import ghostlab.search.ManyGoals;
import ghostlab.search.Move;
import ghostlab.search.NodeLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/** A tour as a search problem. A state is a tile together with the set of goals that are left. */
public final class TourProblem extends ForwardingProblem implements ManyGoals {
    /** A set takes a bit for each goal and about 120 bytes besides. All of them may take an eighth of the memory. */
    private static final long ROOM_FOR_SETS = Math.min(200, NodeLimit.megabytes() / 8) << 20;

    /** The goals' tiles, in reading order. A set has a bit for each. */
    final int[] goals;

    private final Visit visit;
    private final StateNumbers states = new StateNumbers();
    private final List<BitSet> sets = new ArrayList<>();
    private final Map<BitSet, Integer> setNumbers = new HashMap<>();
    private final BitSet isGoalTile = new BitSet();
    private final int start;

    TourProblem(Tour tour, Convention convention) {
        super(tour.query().search(SearchOptions.of(Algorithm.BFS), convention).problem());
        visit = tour.visit();
        goals = visit.goalsIn(tour.query().grid());
        IntStream.of(goals).forEach(isGoalTile::set);
        BitSet all = new BitSet();
        all.set(0, goals.length);
        start = arrive(original.start(), numberOf(all));
    }

    /** The state after stepping on to a tile, which takes it out of the set if it is in it. */
    private int arrive(int tile, int set) {
        int goal = isGoalTile.get(tile) ? Arrays.binarySearch(goals, tile) : -1;
        if (goal < 0 || !sets.get(set).get(goal)) {
            return states.numberOf(tile, set);
        }
        BitSet fewer = (BitSet) sets.get(set).clone();
        fewer.clear(goal);
        return states.numberOf(tile, numberOf(fewer));
    }

    private int numberOf(BitSet set) {
        return setNumbers.computeIfAbsent(set, unseen -> {
            if (sets.size() * (120L + goals.length / 8) > ROOM_FOR_SETS) {
                throw new LimitReached();
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            sets.add(unseen);
            return sets.size() - 1;
        });
    }

    @Override
    public Move[] moves(int state) {
        int tile = place(state);
        Move[] steps = original.moves(tile);
        Move[] moves = new Move[steps.length];
        for (int at = 0; at < steps.length; at++) {
            moves[at] = new Move(arrive(steps[at].from(tile), states.set(state)) - state, steps[at].cost());
        }
        return moves;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public boolean isGoal(int state) {
        return left(state).isEmpty();
    }

    @Override
    public int goalsLeft(int state) {
        return left(state).cardinality();
    }

    /** Read only. */
    BitSet left(int state) {
        return sets.get(states.set(state));
    }

    int setOf(int state) {
        return states.set(state);
    }

    /** The tiles of the goals that are left. */
    public IntStream tilesLeft(int state) {
        return left(state).stream().map(goal -> goals[goal]);
    }

    public Visit visit() {
        return visit;
    }

    public IntStream goalTiles() {
        return IntStream.of(goals);
    }

    @Override
    public int place(int state) {
        return states.tile(state);
    }

    @Override
    public int size() {
        return states.size();
    }

    @Override
    public Noun noun() {
        return Noun.STATE;
    }

    @Override
    public String name(int state) {
        return original.name(place(state)) + " " + goalsLeft(state) + " left";
    }

    @Override
    public String goalName() {
        return "any state with no " + Names.of(visit) + " left";
    }

    @Override
    public int compareNames(int a, int b) {
        return original.compareNames(place(a), place(b));
    }
}
