package ghostlab.maze;

import ghostlab.files.Names;

/** Which pairs of opposite edges are joined by tunnels. */
public enum Wrap {
    NONE,
    X,
    Y,
    BOTH;

    public static Wrap of(boolean alongX, boolean alongY) {
        return values()[(alongX ? 1 : 0) + (alongY ? 2 : 0)];
    }

    public static Wrap parse(String text) {
        return text.equalsIgnoreCase("no") ? NONE : Names.parse(text, Wrap.class);
    }

    public boolean alongX() {
        return this == X || this == BOTH;
    }

    public boolean alongY() {
        return this == Y || this == BOTH;
    }
}
