package ghostlab.play.session;

import ghostlab.files.Names;
import ghostlab.game.Ticks;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.GifAnimation;
import ghostlab.kit.export.Picture;
import ghostlab.kit.words.Words;
import ghostlab.play.model.GameFrame;
import ghostlab.play.paint.GameSheet;
import java.awt.Dimension;
import org.jspecify.annotations.Nullable;

/** A stretch of a recorded game at 20 frames a second. */
public final class PlayAnimation {
    public static final int MAX_TICKS = 60 * Ticks.PER_SECOND;
    private static final int TICKS_PER_FRAME = 3;

    private PlayAnimation() {}

    /** It moves the playhead, so the session must be one of its own. With no size, it suits the board. */
    public static GifAnimation of(PlaySession session, int first, int last, Palette palette, @Nullable Dimension size) {
        Names.requireBetween(last - first, 0, MAX_TICKS, "the ticks in an animation");
        GameSheet sheet = new GameSheet();
        int frames = (last - first) / TICKS_PER_FRAME + 1;
        return new GifAnimation(frames, 100 * TICKS_PER_FRAME / Ticks.PER_SECOND, frame -> {
            session.playhead().seek(first + frame * TICKS_PER_FRAME);
            String status = Words.of("timeline.tick", session.state().tick());
            GameFrame shown = session.frame().withStatus(status);
            Picture picture = size == null
                    ? sheet.picture(shown, 620, new Look(palette, 1, false))
                    : sheet.picture(shown, size, Picture.lookFor(size, 1, palette));
            return picture.image();
        });
    }
}
