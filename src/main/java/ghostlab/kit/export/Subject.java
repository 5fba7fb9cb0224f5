package ghostlab.kit.export;

import ghostlab.kit.words.Words;
import java.util.function.IntFunction;

/**
 * Something that pictures can be made of: a board, a tree, a chart. It is drawn on another thread, so what it reads must not change while a dialog is open.
 *
 * @param id its name on the command line. In the window it is the word {@code subject.<id>}
 * @param hasNotes whether it can have a frontier or a sentence beside it
 * @param shown draws it as it stands
 * @param steps how many steps it has, or 0 if it does not step
 */
public record Subject(String id, boolean hasNotes, Artist shown, int steps, IntFunction<Artist> step) {
    /** Draws one moment of a subject. */
    public interface Artist {
        Picture draw(PictureStyle style);
    }

    /** One with no steps and no notes. */
    public static Subject still(String id, Artist artist) {
        return new Subject(id, false, artist, 0, step -> artist);
    }

    public String title() {
        return Words.of("subject." + id);
    }

    /** A slide for each step. Too many are refused before any is drawn. */
    public Slides slides(PictureStyle style) {
        return new Slides(steps, at -> step.apply(at).draw(style.asSlide()));
    }
}
