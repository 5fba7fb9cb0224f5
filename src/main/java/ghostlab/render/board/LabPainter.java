package ghostlab.render.board;

import ghostlab.explain.Words;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.render.draw.CachedLayer;
import ghostlab.render.draw.Camera;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Fonts;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.PaintContext;
import ghostlab.render.draw.Palette;
import ghostlab.render.draw.Viewport;
import ghostlab.render.layer.BoardLegend;
import ghostlab.render.layer.CoordinatesLayer;
import ghostlab.render.layer.LensLayer;
import ghostlab.render.layer.MudLayer;
import ghostlab.render.layer.SearchLayers;
import ghostlab.render.layer.SetsLayer;
import ghostlab.render.layer.TilesLayer;
import ghostlab.render.layer.ValuesLayer;
import ghostlab.search.Algorithm;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import ghostlab.view.LabFrame;
import ghostlab.view.LabScene;
import ghostlab.view.Lens;
import ghostlab.view.Overlay;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Consumer;

/** Stacks the layers of one pane of the Search lab. */
public final class LabPainter {
    /** The start's and goal's discs are never smaller than this, in points, however small the tiles are. */
    public static final int END_RADIUS = 7;

    private final CachedLayer maze = new CachedLayer();
    private final CachedLayer search = new CachedLayer();

    public void paint(Graphics2D graphics, LabFrame frame, Viewport view, Look look) {
        LabScene scene = frame.results().scene();
        Query query = GridSearch.of(frame.step().trace()).query();
        Graphics2D g = (Graphics2D) graphics.create();
        PaintContext context = new PaintContext(g, query.grid(), view, look);
        Object drawn = scene.lens().hidesSearch() ? frame.step().trace() : frame.step();
        search.draw(
                g,
                view.area(),
                layer -> {
                    paintMaze(context.on(layer), scene);
                    paintSearch(context.on(layer), frame);
                },
                frame.results(),
                frame.secret(),
                drawn,
                view,
                look);
        g.clip(view.area());
        paintEnd(
                context,
                query.startTile(),
                Words.of("lab.start-letter"),
                look.palette().good,
                isNumbered(context, frame, query.start()));
        paintEnd(
                context,
                query.goalTile(),
                Words.of("lab.goal-letter"),
                look.palette().goal,
                isNumbered(context, frame, query.goal()));
        if (frame.mistake() != null) {
            paintMistake(context, frame.mistake());
        }
        if (frame.highlight() != null) {
            context.ring(frame.highlight(), look.palette().accent);
        }
        g.dispose();
    }

    private static void paintMistake(PaintContext context, Tile tile) {
        Palette palette = context.palette();
        double offset = context.atLeast(0.4, 8);
        context.ring(tile, palette.warning);
        Draw.tag(
                context.g(),
                "✕",
                context.look().strong(),
                palette.floor,
                palette.warning,
                context.view().centreX(tile) + offset,
                context.view().centreY(tile) - offset);
    }

    private static boolean isNumbered(PaintContext context, LabFrame frame, int tile) {
        LabScene scene = frame.results().scene();
        return ValuesLayer.fits(context)
                && (scene.lens().hidesSearch() || SearchLayers.covers(context, frame.step(), scene.overlays(), tile));
    }

    /** The view of a board in an area, with room for its axes if it has them. */
    public static Viewport viewport(Camera camera, LabFrame frame, Rectangle area, Look look) {
        boolean axes = frame.results().scene().overlays().contains(Overlay.COORDINATES);
        return camera.viewport(
                GridSearch.of(frame.step().trace()).grid(), area, axes ? CoordinatesLayer.margin(look) : look.px(4));
    }

    private void paintMaze(PaintContext context, LabScene scene) {
        boolean coordinates = scene.overlays().contains(Overlay.COORDINATES);
        Consumer<Graphics2D> painter = base -> {
            TilesLayer.paint(context.on(base));
            if (coordinates) {
                CoordinatesLayer.paint(context.on(base), scene.convention());
            }
        };
        maze.draw(
                context.g(),
                context.view().area(),
                painter,
                context.grid(),
                context.view(),
                context.look(),
                coordinates,
                scene.convention());
    }

    private static void paintSearch(PaintContext context, LabFrame frame) {
        LabScene scene = frame.results().scene();
        SearchStep step = frame.step();
        if (scene.lens().hidesSearch()) {
            LensLayer.paint(context, frame);
            MudLayer.paintCosts(context, tile -> true);
            return;
        }
        Color closed = context.palette().muted(context.palette().accent);
        boolean heat = scene.lens() == Lens.HEAT;
        if (heat) {
            SetsLayer.paintHeat(context, step);
        } else if (scene.overlays().contains(Overlay.SETS)) {
            SetsLayer.paint(context, step, context.palette().accent);
        }
        SearchLayers.paintDetail(
                context,
                step,
                scene.overlays(),
                tile -> heat
                        ? context.palette()
                                .heat((double) (step.orderOf(tile) - 1)
                                        / Math.max(1, step.trace().expansions() - 1))
                        : closed,
                frame::withholds);
    }

    /** A lettered disc. It fills its tile, or keeps to a corner where there is a number to leave clear. */
    static void paintEnd(PaintContext context, Tile tile, String letter, Color colour, boolean inCorner) {
        double radius = inCorner ? context.atLeast(0.18, 4.5) : context.atLeast(0.36, END_RADIUS);
        double shift = inCorner ? context.size(0.5) - radius * 0.8 : 0;
        double x = context.view().centreX(tile) - shift;
        double y = context.view().centreY(tile) - shift;
        Draw.fill(context.g(), colour, Draw.disc(x, y, radius));
        Draw.write(context.g(), letter, Fonts.bold(radius * 1.35), Palette.inkOn(colour), x, y, 0.5);
    }

    /** The legend for a lab's board. */
    public static BoardLegend key(LabScene scene, Algorithm algorithm, Palette palette) {
        BoardLegend key = new BoardLegend().add(Words.of("key.wall"), TilesLayer::wallSwatch);
        if (scene.lens() == Lens.NONE) {
            return key.addSearch(algorithm, palette.accent, scene.overlays())
                    .addExtras(scene.query().grid(), scene.overlays(), true);
        }
        if (scene.lens() == Lens.HEAT) {
            return key.add(
                            Words.of("key.early"),
                            (context, x, y) -> SetsLayer.closedTile(context, x, y, palette.heat(0)))
                    .add(Words.of("key.late"), (context, x, y) -> SetsLayer.closedTile(context, x, y, palette.heat(1)))
                    .add(Words.about("key.open", algorithm), SetsLayer::openTile)
                    .addExtras(scene.query().grid(), scene.overlays(), true);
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
    public void paintSheet(Graphics2D g, Rectangle area, LabFrame frame, Look look) {
        Trace trace = frame.step().trace();
        Palette palette = look.palette();
        int band = look.px(26);
        Draw.block(g, palette.floor, area.x, area.y, area.width, area.height);

        Draw.write(
                g,
                Draw.fit(frame.caption(), look.strong(), area.width - look.px(16)),
                look.strong(),
                palette.text,
                area.getCenterX(),
                area.y + band / 2.0,
                0.5);
        Rectangle board = new Rectangle(area.x, area.y + band, area.width, area.height - 2 * band);
        paint(g, frame, viewport(new Camera(), frame, board, look), look);
        key(frame.results().scene(), trace.strategy().algorithm(), palette)
                .paint(
                        g,
                        new Rectangle(area.x, board.y + board.height, area.width, band),
                        GridSearch.of(trace).query().grid(),
                        look);
    }
}
