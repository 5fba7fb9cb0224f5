package ghostlab.app.find;

/**
 * One line of the finder.
 *
 * @param where the menus that lead to it, or the kind of thing that it is
 * @param key as people write it, or empty
 * @param ticked whether it is a switch that is on
 * @param possible whether it can be done now
 */
public record Suggestion(String name, String where, String key, boolean ticked, boolean possible, Runnable work) {
    /** Something that can always be opened. */
    public static Suggestion toOpen(String name, String where, Runnable work) {
        return new Suggestion(name, where, "", false, true, work);
    }
}
