package ghostlab.play.session;

import ghostlab.files.Names;
import ghostlab.game.Ticks;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.GifAnimation;
import ghostlab.kit.scene.Secret;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathResults;
import ghostlab.lab.paths.paint.PathPictures;
import ghostlab.play.model.GameFrame;
import ghostlab.play.paint.GameSheet;
import java.awt.Dimension;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Animations of play and of searches. */
public final class Animations {
    public static final int MAX_TICKS = 60 * Ticks.PER_SECOND;

    private static final int TICKS_PER_FRAME = 3;
    private static final int MOST_SEARCH_FRAMES = 120;

    private Animations() {}

    /** A stretch of a recorded game at 20 frames a second. It moves the playhead, so the session must be one of its own. */
    public static GifAnimation of(PlaySession session, int first, int last, Palette palette) {
        return of(session, first, last, palette, null);
    }

    /** The same at a size, unless that is null. */
    public static GifAnimation of(PlaySession session, int first, int last, Palette palette, @Nullable Dimension size) {
        Names.requireBetween(last - first, 0, MAX_TICKS, "the ticks in an animation");
        GameSheet sheet = new GameSheet();
        Look look = new Look(palette, 1, false);
        return new GifAnimation(
                (last - first) / TICKS_PER_FRAME + 1, 100 * TICKS_PER_FRAME / Ticks.PER_SECOND, frame -> {
                    session.playhead().seek(first + frame * TICKS_PER_FRAME);
                    GameFrame shown = session.frame()
                            .withStatus(
                                    Words.of("timeline.tick", session.state().tick()));
                    return size == null
                            ? PathPictures.of(shown, sheet, 620, look)
                            : PathPictures.of(shown, sheet, size, PathPictures.lookFor(size, 1, palette));
                });
    }

    /** A race from its start to its result, an expansion a frame if there are few enough. A tour or a crowd then walks. */
    public static GifAnimation of(PathResults results, Palette palette) {
        return of(results, palette, null);
    }

    public static GifAnimation of(PathResults results, Palette palette, @Nullable Dimension size) {
        int expansions = results.end() / 2 + 1;
        int frames = Math.min(MOST_SEARCH_FRAMES, expansions) + 1;
        Look look = new Look(palette, 1, false);
        int moves = results.longestWalk();
        int walking = Math.min(MOST_SEARCH_FRAMES, moves);
        return new GifAnimation(frames + walking, Math.max(8, Math.min(60, 900 / frames)), frame -> {
            int done = (int) ((long) expansions * frame / (frames - 1));
            double walked = frame < frames ? -1 : (frame - frames + 1.0) * moves / walking;
            List<PathFrame> panes = results.traces().stream()
                    .map(trace -> new PathFrame(results, trace.after(done), -1, -1, Secret.NONE, walked))
                    .toList();
            return size == null
                    ? PathPictures.of(panes, results.scene().isGraph() ? 700 : 520, look)
                    : PathPictures.of(panes, size, PathPictures.lookFor(size, panes.size(), palette));
        });
    }
}
