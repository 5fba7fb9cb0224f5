package ghostlab.search;

/** Another problem, with some of its answers changed. */
public abstract class ForwardingProblem implements Problem {
    protected final Problem original;

    protected ForwardingProblem(Problem original) {
        this.original = original;
    }

    @Override
    public int start() {
        return original.start();
    }

    @Override
    public boolean isGoal(int state) {
        return original.isGoal(state);
    }

    @Override
    public Move[] moves(int state) {
        return original.moves(state);
    }

    @Override
    public int size() {
        return original.size();
    }

    @Override
    public String name(int state) {
        return original.name(state);
    }

    @Override
    public String goalName() {
        return original.goalName();
    }

    @Override
    public Costs costs() {
        return original.costs();
    }

    @Override
    public Noun noun() {
        return original.noun();
    }

    @Override
    public int place(int state) {
        return original.place(state);
    }

    @Override
    public int compareNames(int a, int b) {
        return original.compareNames(a, b);
    }

    @Override
    public long rounding() {
        return original.rounding();
    }
}
