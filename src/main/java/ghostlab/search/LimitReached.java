package ghostlab.search;

/** Ends a search that could run almost for ever, or out of memory. It keeps the tests for that out of the loop. */
public final class LimitReached extends RuntimeException {
    public LimitReached() {
        super(null, null, false, false);
    }
}
