package ghostlab.kit.draw;

import java.awt.Font;

/**
 * How to draw.
 *
 * @param scale what sizes designed for 1280x720 are multiplied by
 * @param projector whether lines are thick and no text is small
 */
public record Look(Palette palette, float scale, boolean projector) {
    public static final Look STANDARD = new Look(Palette.DARK, 1, false);

    /** The scale of a projected slide at 1280x720. */
    public static final float SLIDE_SCALE = 1.4f;

    private static final int BODY_SIZE = 13;

    public int px(double size) {
        return (int) Math.round(size * scale);
    }

    /** A size in pixels that decides how much detail is drawn. A slide has the same detail at any resolution. */
    public double threshold(double pixels) {
        return projector ? pixels * scale / SLIDE_SCALE : pixels;
    }

    public Font body() {
        return Fonts.plain(BODY_SIZE * scale);
    }

    public Font strong() {
        return Fonts.bold(BODY_SIZE * scale);
    }

    public Font heading() {
        return Fonts.bold((projector ? 15 : 17) * scale);
    }

    public Font small() {
        return projector ? body() : Fonts.plain(11.5 * scale);
    }

    public Font digits() {
        return Fonts.mono((projector ? BODY_SIZE : 12) * scale);
    }
}
