package ghostlab.render;

import ghostlab.explain.Words;
import ghostlab.maze.Tile;
import ghostlab.scene.LabPicture;
import ghostlab.scene.LabScene;
import ghostlab.scene.Lens;
import ghostlab.scene.Overlay;
import ghostlab.search.Algorithm;
import ghostlab.search.Query;
import ghostlab.search.SearchStep;
import ghostlab.search.Trace;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Consumer;

/** Stacks the layers of one pane of the Search lab. */
public final class LabPainter {
    private final CachedLayer maze = new CachedLayer();
    private final CachedLayer search = new CachedLayer();

    public void paint(Graphics2D graphics, LabPicture picture, Viewport view, Look look) {
        LabScene scene = picture.race().scene();
        Query query = picture.step().trace().query();
        Graphics2D g = (Graphics2D) graphics.create();
        Easel easel = new Easel(g, query.grid(), view, look);
        Object drawn = scene.lens().hidesSearch() ? picture.step().trace() : picture.step();
        search.draw(
                g,
                view.area(),
                layer -> {
                    paintMaze(easel.on(layer), scene);
                    paintSearch(easel.on(layer), picture);
                },
                picture.race(),
                picture.secret(),
                drawn,
                view,
                look);
        g.clip(view.area());
        paintEnd(easel, query.startTile(), Words.of("lab.start-letter"), look.palette().good);
        paintEnd(easel, query.goalTile(), Words.of("lab.goal-letter"), look.palette().goal);
        if (picture.mistake() != null) {
            double x = view.centreX(picture.mistake());
            double y = view.centreY(picture.mistake());
            easel.ring(picture.mistake(), look.palette().text);
            Ink.tag(
                    g,
                    "✕",
                    look.strong(),
                    look.palette().floor,
                    look.palette().text,
                    x + easel.atLeast(0.6, 8),
                    y - easel.atLeast(0.6, 8));
        }
        if (picture.highlight() != null) {
            easel.ring(picture.highlight(), look.palette().accent);
        }
        g.dispose();
    }

    private void paintMaze(Easel easel, LabScene scene) {
        boolean coordinates = scene.overlays().contains(Overlay.COORDINATES);
        Consumer<Graphics2D> painter = base -> {
            MazeLayer.paint(easel.on(base));
            if (coordinates) {
                CoordinatesLayer.paint(easel.on(base), scene.convention());
            }
        };
        maze.draw(
                easel.g(),
                easel.view().area(),
                painter,
                easel.grid(),
                easel.view(),
                easel.look(),
                coordinates,
                scene.convention());
    }

    private static void paintSearch(Easel easel, LabPicture picture) {
        LabScene scene = picture.race().scene();
        SearchStep step = picture.step();
        if (scene.lens().hidesSearch()) {
            LensLayer.paint(easel, picture);
            return;
        }
        Color closed = easel.palette().muted(easel.palette().accent);
        boolean heat = scene.lens() == Lens.HEAT;
        if (heat) {
            SetsLayer.paintHeat(easel, step);
        } else if (scene.overlays().contains(Overlay.SETS)) {
            SetsLayer.paint(easel, step, easel.palette().accent);
        }
        SearchLayers.paintDetail(
                easel,
                step,
                scene.overlays(),
                tile -> heat
                        ? easel.palette()
                                .heat((double) (step.orderOf(tile) - 1)
                                        / Math.max(1, step.trace().expansions() - 1))
                        : closed,
                picture::withholds);
    }

    /** A frame round the tile, with its letter on the corner so that the number inside stays clear. */
    static void paintEnd(Easel easel, Tile tile, String letter, Color colour) {
        double x = easel.view().centreX(tile);
        double y = easel.view().centreY(tile);
        double half = easel.atLeast(0.5, 4);
        double badge = Math.min(easel.atLeast(0.26, 6.5), easel.look().px(10));
        Ink.draw(
                easel.g(),
                colour,
                Ink.solid(easel.lineWidth(0.1)),
                Ink.rounded(x - half, y - half, 2 * half, 2 * half, half / 3));
        Ink.fill(easel.g(), colour, Ink.disc(x - half - badge * 0.2, y - half - badge * 0.2, badge));
        Ink.write(
                easel.g(),
                letter,
                Fonts.bold(badge * 1.45),
                Palette.inkOn(colour),
                x - half - badge * 0.2,
                y - half - badge * 0.2,
                0.5);
    }

    /** The legend for a lab's board. */
    public static Key key(LabScene scene, Algorithm algorithm, Palette palette) {
        Key key = new Key();
        if (scene.lens() == Lens.NONE) {
            return key.addSearch(algorithm, palette.accent, scene.overlays());
        }
        if (scene.lens() == Lens.HEAT) {
            return key.add(Words.of("key.early"), (easel, x, y) -> SetsLayer.closedTile(easel, x, y, palette.heat(0)))
                    .add(Words.of("key.late"), (easel, x, y) -> SetsLayer.closedTile(easel, x, y, palette.heat(1)))
                    .add(Words.about("key.open", algorithm), SetsLayer::openTile);
        }
        boolean aboutH =
                scene.lens() == Lens.H || scene.lens() == Lens.OVERESTIMATES || scene.lens() == Lens.INCONSISTENT;
        return key.add(
                aboutH && !algorithm.usesH
                        ? Words.of("key.no-estimate", algorithm)
                        : Words.about("key.lens", scene.lens(), algorithm == Algorithm.WEIGHTED_ASTAR ? "w·h" : "h"),
                null);
    }

    /** A pane as a picture of its own: its title and counts, the board and the legend. */
    public void paintSheet(Graphics2D g, Rectangle area, LabPicture picture, Look look) {
        Trace trace = picture.step().trace();
        Palette palette = look.palette();
        int band = look.px(26);
        Ink.block(g, palette.floor, area.x, area.y, area.width, area.height);

        Ink.write(
                g,
                Ink.fit(g, picture.caption(), look.strong(), area.width - look.px(16)),
                look.strong(),
                palette.text,
                area.getCenterX(),
                area.y + band / 2.0,
                0.5);
        Rectangle board = new Rectangle(area.x, area.y + band, area.width, area.height - 2 * band);
        paint(g, picture, new Camera().viewport(trace.query().grid(), board, 0), look);
        key(picture.race().scene(), trace.strategy().algorithm(), palette)
                .paint(
                        g,
                        new Rectangle(area.x, board.y + board.height, area.width, band),
                        trace.query().grid(),
                        look);
    }
}
