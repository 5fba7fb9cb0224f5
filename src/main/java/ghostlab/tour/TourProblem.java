package ghostlab.tour;

import ghostlab.files.Names;
import ghostlab.problem.Convention;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.ForwardingProblem;
import ghostlab.search.ManyGoals;
import ghostlab.search.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A tour as a search problem. A state is a tile together with the set of goals that are left. */
public final class TourProblem extends ForwardingProblem implements ManyGoals {
    /** The goals' tiles, in reading order. A goal's number is its place here. */
    final int[] goals;

    private final Visit visit;
    private final StateNumbers states = new StateNumbers();
    private final GoalSets sets;
    private final BitSet isGoalTile = new BitSet();
    private final int start;

    TourProblem(Tour tour, Convention convention) {
        super(tour.query().search(SearchOptions.of(Algorithm.BFS), convention).problem());
        visit = tour.visit();
        goals = visit.goalsIn(tour.query().grid());
        IntStream.of(goals).forEach(isGoalTile::set);
        sets = new GoalSets(goals.length);
        start = arrive(original.start(), 0);
    }

    /** The state after stepping on to a tile, which takes it out of the set if it is in it. */
    private int arrive(int tile, int set) {
        return states.numberOf(tile, isGoalTile.get(tile) ? sets.without(set, Arrays.binarySearch(goals, tile)) : set);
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
        return goalsLeft(state) == 0;
    }

    @Override
    public int goalsLeft(int state) {
        return left(state).length;
    }

    /** Read only. */
    short[] left(int state) {
        return sets.get(states.set(state));
    }

    int setOf(int state) {
        return states.set(state);
    }

    /** The tiles of the goals that are left. */
    public IntStream tilesLeft(int state) {
        return IntStream.range(0, goalsLeft(state)).map(at -> goals[left(state)[at]]);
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
