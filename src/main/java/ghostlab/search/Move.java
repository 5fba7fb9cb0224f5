package ghostlab.search;

/**
 * One way out of a state.
 *
 * @param stride what it adds to the state's number, so that states with the same surroundings can share their moves
 */
public record Move(int stride, long cost) {
    public int from(int state) {
        return state + stride;
    }
}
