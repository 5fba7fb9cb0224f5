package ghostlab.adversarial;

import java.util.List;

/** A game in which agents move in turn. Agent 0 wants its value high. */
public interface TurnGame<S, A> {
    S start();

    int agents();

    /** In the order in which they are tried. There are none once the game is over. */
    List<A> actions(S state, int agent);

    S result(S state, int agent, A action);

    /** How likely chance is to pick an action, against the others. */
    default double weight(A action) {
        return 1;
    }

    /** What an author calls a state, if anything. */
    default String name(S state) {
        return "";
    }

    /** What a state is worth where the look-ahead stops. */
    double value(S state);
}
