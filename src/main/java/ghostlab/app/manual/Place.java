package ghostlab.app.manual;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A place in the manual.
 *
 * @param page its file's name, without {@code .md}
 * @param heading as a link names it, or empty for the top
 */
public record Place(String page, String heading) {
    private static final Pattern ADDRESS = Pattern.compile("(?:([\\w-]+)\\.md)?(?:#(.*))?");

    /** Where a link on this page leads, unless that is outside the manual. */
    public Optional<Place> follow(String address) {
        java.util.regex.Matcher parts = ADDRESS.matcher(address);
        return parts.matches()
                ? Optional.of(new Place(
                                Objects.requireNonNullElse(parts.group(1), page),
                                Objects.requireNonNullElse(parts.group(2), "")))
                        .filter(place -> Manual.PAGES.contains(place.page))
                : Optional.empty();
    }

    /** The place at an address such as {@code workbench.md#play}, or else the start of the manual. */
    public static Place at(String address) {
        Place start = new Place(Manual.PAGES.get(0), "");
        return start.follow(address).orElse(start);
    }
}
