package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.GifAnimation;
import ghostlab.kit.export.Picture;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.export.SearchNotes;
import ghostlab.kit.scene.Secret;
import ghostlab.lab.paths.model.Details;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathResults;
import ghostlab.search.trace.SearchStep;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pictures and animations of the panes, drawn as the window draws them. With no size, one suits the board. */
public final class PathPictures {
    private static final int MOST_FRAMES = 120;

    private interface PanePainter {
        void paint(Graphics2D g, Rectangle area, PathFrame frame, Look look);
    }

    private PathPictures() {}

    public static Picture of(List<PathFrame> panes, Palette palette, @Nullable Dimension size) {
        return size == null
                ? of(panes, panes.size() == 1 ? 1300 : 900, new Look(palette, 1.5f, false))
                : of(panes, size, 2, Picture.lookFor(size, panes.size(), palette), PathSheet::paint);
    }

    /** With its notes, a picture has a slide's shape. */
    public static Picture of(List<PathFrame> panes, PictureStyle style) {
        return style.notes() ? sheets(panes, style, PathSheet::paint) : of(panes, style.palette(), style.size());
    }

    /** Each pane's search tree in place of its board. */
    public static Picture trees(List<PathFrame> panes, PictureStyle style) {
        return sheets(panes, style, PathSheet::paintTree);
    }

    /** As a lesson's scene has them. With no notes, or no details, the boards stand alone. */
    public static Picture withDetails(List<PathFrame> panes, Details details, PictureStyle style) {
        if (!style.notes() || details == Details.NONE) {
            return boardsAlone(panes, style);
        }
        return details == Details.TREE || details == Details.TABLE
                ? sheets(
                        panes,
                        new PictureStyle(style.palette(), false, style.size()),
                        (g, area, frame, look) -> PathSheet.paintWithDetails(g, area, frame, details, look))
                : sheets(panes, style, PathSheet::paint);
    }

    /** Two boards stand one above the other if that leaves them larger. Side by side, they keep their captions close. */
    private static Picture boardsAlone(List<PathFrame> panes, PictureStyle style) {
        Dimension size = style.sizeOrSlide();
        Dimension board = PathSheet.extent(panes.get(0).scene());
        Look look = new Look(style.palette(), size.height / (panes.size() == 1 ? 520f : 640f), false);
        int abreast = size.width / 2 * board.height / board.width;
        if (panes.size() != 2 || abreast < size.height * 0.4) {
            return of(panes, size, panes.size() == 2 ? 1 : 2, look, PathSheet::paint);
        }
        Dimension band = new Dimension(size.width, Math.min(size.height, abreast + look.px(70)));
        return of(panes, band, 2, look, PathSheet::paint).fittedTo(size, style.palette().floor);
    }

    private static Picture sheets(List<PathFrame> panes, PictureStyle style, PanePainter painter) {
        Dimension size = style.sizeOrSlide();
        return of(panes, size, 2, Picture.lookFor(size, panes.size(), style.palette()), (g, area, frame, look) -> {
            SearchStep noted = style.notes() ? frame.details() : null;
            painter.paint(g, noted == null ? area : SearchNotes.paint(g, area, noted, look), frame, look);
        });
    }

    /** Panes two abreast. */
    public static Picture of(List<PathFrame> panes, int longest, Look look) {
        Dimension size = Picture.sizeFor(PathSheet.extent(panes.get(0).scene()), longest, look);
        return of(
                panes,
                new Dimension(size.width * Math.min(2, panes.size()), size.height * ((panes.size() + 1) / 2)),
                2,
                look,
                PathSheet::paint);
    }

    private static Picture of(List<PathFrame> panes, Dimension whole, int across, Look look, PanePainter painter) {
        Dimension size = new Dimension(
                whole.width / Math.min(across, panes.size()), whole.height / ((panes.size() + across - 1) / across));
        return new Picture(whole, g -> {
            Draw.block(g, look.palette().floor, 0, 0, whole.width, whole.height);
            for (int pane = 0; pane < panes.size(); pane++) {
                Point corner = new Point(pane % across * size.width, pane / across * size.height);
                painter.paint(g, new Rectangle(corner, size), panes.get(pane), look);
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
