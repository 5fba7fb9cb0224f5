package ghostlab.ghost;

import ghostlab.files.Names;
import java.util.List;
import java.util.stream.Stream;

/** The four places in a lineup. A name brings a colour and a scatter corner; the lineup gives it a plan. */
public enum GhostId {
    BLINKY("Blinky"),
    PINKY("Pinky"),
    INKY("Inky"),
    CLYDE("Clyde");

    public static final List<GhostId> ALL = List.of(values());

    private final String displayName;

    GhostId(String displayName) {
        this.displayName = displayName;
    }

    /** Reads names with commas or spaces between them, or {@code all}. */
    public static List<GhostId> parseAll(String text) {
        return text.equalsIgnoreCase("all")
                ? ALL
                : Stream.of(text.strip().split("[\\s,]+"))
                        .map(name -> Names.parse(name, ALL))
                        .toList();
    }

    @Override
    public String toString() {
        return displayName;
    }
}
