package ghostlab.kit.export;

import ghostlab.kit.draw.Palette;
import java.awt.Dimension;
import org.jspecify.annotations.Nullable;

/**
 * How a picture is to be drawn.
 *
 * @param notes whether the frontier and the step's sentence go with the board
 * @param size in pixels, or null for one that suits the subject
 */
public record PictureStyle(
        Palette palette, boolean notes, @Nullable Dimension size) {
    public static PictureStyle plain(Palette palette) {
        return new PictureStyle(palette, false, null);
    }

    /** The size that was asked for, or else a slide's. */
    public Dimension sizeOrSlide() {
        return size == null ? Picture.SLIDE : size;
    }

    public PictureStyle asSlide() {
        return new PictureStyle(palette, notes, sizeOrSlide());
    }

    /** A picture that has a size of its own, brought to the one that was asked for. */
    public Picture fit(Picture natural) {
        return size == null ? natural : natural.fittedTo(size, palette.floor);
    }
}
