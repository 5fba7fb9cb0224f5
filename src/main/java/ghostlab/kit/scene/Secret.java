package ghostlab.kit.scene;

import java.util.Set;

/**
 * What the Search lab keeps back while a question is open.
 *
 * @param details the sentence, frontier, tree and table, and what pointing at a tile tells
 * @param counts each pane's counts and result
 * @param tiles those on which the number asked for would be written
 */
public record Secret(boolean details, boolean counts, Set<Integer> tiles) {
    public static final Secret NONE = new Secret(false, false, Set.of());

    /** The next tile is worked out from the board, and the panels beside it would name it. */
    public static final Secret NEXT_TILE = new Secret(true, false, Set.of());

    public static Secret number(Set<Integer> tiles) {
        return new Secret(true, true, tiles);
    }
}
