package ghostlab.student;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a search. States can be compared, sorted and put in sets. */
public final class State implements Place, Comparable<State> {
    final int number;
    final boolean isGoal;

    /** Not a number, if it has to be asked for. */
    final double h;

    private final int x;
    private final int y;
    private final List<Spot> goalsLeft;
    private final String name;

    State(String text) {
        String[] fields = text.split("\\|", 7);
        number = Integer.parseInt(fields[0]);
        x = Integer.parseInt(fields[1]);
        y = Integer.parseInt(fields[2]);
        isGoal = fields[3].equals("1");
        h = fields[4].isEmpty() ? Double.NaN : Double.parseDouble(fields[4]);
        goalsLeft = Spot.parseAll(fields[5]);
        name = fields[6];
    }

    @Override
    public int x() {
        return x;
    }

    @Override
    public int y() {
        return y;
    }

    public String name() {
        return name;
    }

    /** On a tour, the goals that have yet to be visited. */
    public List<Spot> goalsLeft() {
        return goalsLeft;
    }

    @Override
    public int compareTo(State other) {
        return Integer.compare(number, other.number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State state && number == state.number;
    }

    @Override
    public int hashCode() {
        return number;
    }

    @Override
    public String toString() {
        return name;
    }
}
