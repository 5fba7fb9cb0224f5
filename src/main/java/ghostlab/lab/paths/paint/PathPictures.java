package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.maze.Grid;
import ghostlab.play.model.GameFrame;
import ghostlab.play.paint.GameSheet;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pictures of the board for slides and handouts, drawn as the window draws it. */
public final class PathPictures {
    private static final int LONGEST_SIDE = 1300;

    private PathPictures() {}

    /** The size of a sheet whose board has whole tiles and is about {@code longest} pixels along its longer side. */
    private static Dimension sizeFor(Dimension tiles, int longest, Look look) {
        double tile = Math.min(look.px(64), (double) longest / Math.max(tiles.width, tiles.height));
        tile = tile >= 1 ? Math.floor(tile) : tile;
        return new Dimension(
                Math.max(look.px(520), (int) (tile * (tiles.width + 2))), (int) (tile * tiles.height) + look.px(70));
    }

    public static BufferedImage of(GameFrame frame, Palette palette) {
        return of(frame, new GameSheet(), LONGEST_SIDE, new Look(palette, 1.8f, false));
    }

    public static BufferedImage of(GameFrame frame, GameSheet sheet, int longest, Look look) {
        Grid grid = frame.state().field().grid();
        return of(frame, sheet, sizeFor(new Dimension(grid.width(), grid.height()), longest, look), look);
    }

    /** The look for a picture of a size that the user chose, whose type grows with it. */
    public static Look lookFor(Dimension size, int panes, Palette palette) {
        return new Look(
                palette,
                Math.max(
                        0.6f,
                        Math.min(size.width / (520f * Math.min(2, panes)), size.height / (panes > 2 ? 840f : 520f))),
                false);
    }

    public static BufferedImage of(GameFrame frame, Palette palette, @Nullable Dimension size) {
        return size == null ? of(frame, palette) : of(frame, new GameSheet(), size, lookFor(size, 1, palette));
    }

    public static BufferedImage of(PathSession lab, Palette palette, @Nullable Dimension size) {
        int panes = lab.results().traces().size();
        return size == null
                ? of(lab, palette)
                : of(IntStream.range(0, panes).mapToObj(lab::frame).toList(), size, lookFor(size, panes, palette));
    }

    public static BufferedImage of(GameFrame frame, GameSheet sheet, Dimension size, Look look) {
        Grid grid = frame.state().field().grid();
        Viewport view = new Camera().viewport(grid, GameSheet.boardArea(size.width, size.height, look), 0);
        return Images.draw(size.width, size.height, g -> sheet.paint(g, size.width, size.height, frame, view, look));
    }

    public static BufferedImage of(PathSession lab, Palette palette) {
        int panes = lab.exercise() == null ? lab.results().traces().size() : 1;
        return of(
                IntStream.range(0, panes).mapToObj(lab::frame).toList(),
                panes == 1 ? LONGEST_SIDE : 900,
                new Look(palette, 1.5f, false));
    }

    /** Panes two abreast. */
    public static BufferedImage of(List<PathFrame> panes, int longest, Look look) {
        Dimension size = sizeFor(PathSheet.extent(panes.get(0).scene()), longest, look);
        return of(
                panes,
                new Dimension(size.width * Math.min(2, panes.size()), size.height * ((panes.size() + 1) / 2)),
                look);
    }

    public static BufferedImage of(List<PathFrame> panes, Dimension whole, Look look) {
        Dimension size =
                new Dimension(whole.width / Math.min(2, panes.size()), whole.height / ((panes.size() + 1) / 2));
        return Images.draw(whole.width, whole.height, g -> {
            Draw.block(g, look.palette().floor, 0, 0, whole.width, whole.height);
            for (int pane = 0; pane < panes.size(); pane++) {
                PathSheet.paint(
                        g,
                        new Rectangle(new Point(pane % 2 * size.width, pane / 2 * size.height), size),
                        panes.get(pane),
                        look);
            }
        });
    }
}
