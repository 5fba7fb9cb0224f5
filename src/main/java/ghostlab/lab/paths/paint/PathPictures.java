package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.GifAnimation;
import ghostlab.kit.export.Picture;
import ghostlab.kit.scene.Secret;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathResults;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pictures and animations of the panes, drawn as the window draws them. With no size, one suits the board. */
public final class PathPictures {
    private static final int MOST_FRAMES = 120;

    private PathPictures() {}

    public static Picture of(List<PathFrame> panes, Palette palette, @Nullable Dimension size) {
        return size == null
                ? of(panes, panes.size() == 1 ? 1300 : 900, new Look(palette, 1.5f, false))
                : of(panes, size, Picture.lookFor(size, panes.size(), palette));
    }

    /** Panes two abreast. */
    public static Picture of(List<PathFrame> panes, int longest, Look look) {
        Dimension size = Picture.sizeFor(PathSheet.extent(panes.get(0).scene()), longest, look);
        return of(
                panes,
                new Dimension(size.width * Math.min(2, panes.size()), size.height * ((panes.size() + 1) / 2)),
                look);
    }

    private static Picture of(List<PathFrame> panes, Dimension whole, Look look) {
        Dimension size =
                new Dimension(whole.width / Math.min(2, panes.size()), whole.height / ((panes.size() + 1) / 2));
        return new Picture(whole, g -> {
            Draw.block(g, look.palette().floor, 0, 0, whole.width, whole.height);
            for (int pane = 0; pane < panes.size(); pane++) {
                Point corner = new Point(pane % 2 * size.width, pane / 2 * size.height);
                PathSheet.paint(g, new Rectangle(corner, size), panes.get(pane), look);
            }
        });
    }

    /** A race from its start to its result, an expansion a frame if there are few enough. A tour or a crowd then walks. */
    public static GifAnimation animation(PathResults results, Palette palette, @Nullable Dimension size) {
        int expansions = results.end() / 2 + 1;
        int frames = Math.min(MOST_FRAMES, expansions) + 1;
        int moves = results.longestWalk();
        int walking = Math.min(MOST_FRAMES, moves);
        return new GifAnimation(frames + walking, Math.max(8, Math.min(60, 900 / frames)), frame -> {
            int done = (int) ((long) expansions * frame / (frames - 1));
            double walked = frame < frames ? -1 : (frame - frames + 1.0) * moves / walking;
            List<PathFrame> panes = results.traces().stream()
                    .map(trace -> new PathFrame(results, trace.after(done), -1, -1, Secret.NONE, walked))
                    .toList();
            return (size == null
                            ? of(panes, results.scene().isGraph() ? 700 : 520, new Look(palette, 1, false))
                            : of(panes, palette, size))
                    .image();
        });
    }
}
