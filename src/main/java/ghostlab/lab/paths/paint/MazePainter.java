package ghostlab.lab.paths.paint;

import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.CoordinatesLayer;
import ghostlab.kit.board.Crowd;
import ghostlab.kit.board.FlowLayer;
import ghostlab.kit.board.JumpsLayer;
import ghostlab.kit.board.LandmarksLayer;
import ghostlab.kit.board.MudLayer;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.board.ScanRecord;
import ghostlab.kit.board.SearchLayers;
import ghostlab.kit.board.SetsLayer;
import ghostlab.kit.board.TilesLayer;
import ghostlab.kit.board.ValuesLayer;
import ghostlab.kit.draw.CachedLayer;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Lens;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.BothWays;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Stacks the layers of a maze in one pane of the Search lab. */
public final class MazePainter {
    private final CachedLayer maze = new CachedLayer();
    private final CachedLayer search = new CachedLayer();

    public void paint(Graphics2D graphics, PathFrame frame, Viewport view, Look look) {
        PathScene scene = frame.scene();
        Query query = scene.query();
        Graphics2D g = (Graphics2D) graphics.create();
        PaintContext context = new PaintContext(g, query.grid(), view, look);
        Object drawn = scene.lens().hidesSearch() ? frame.step().trace() : frame.step();
        Consumer<Graphics2D> painter = layer -> {
            paintMaze(context.on(layer), scene);
            paintSearch(context.on(layer), frame);
        };
        double walked = scene.visit() == null ? -1 : frame.walked();
        search.draw(g, view.area(), painter, frame.results(), frame.secret(), walked, drawn, view, look);
        g.clip(view.area());
        paintOverSearch(context, frame);
        paintEnd(context, frame, query.start(), "lab.start-letter", look.palette().good);
        if (scene.visit() == null) {
            paintEnd(context, frame, query.goal(), "lab.goal-letter", look.palette().goal);
        }
        if (frame.fault() >= 0) {
            paintMistake(context, query.grid().tile(frame.fault()));
        }
        if (frame.highlight() >= 0) {
            context.ring(query.grid().tile(frame.highlight()), look.palette().accent);
        }
        g.dispose();
    }

    /** What follows the pointer or the clock, and so is not worth caching. */
    private static void paintOverSearch(PaintContext context, PathFrame frame) {
        SearchStep step = frame.step();
        if (step.trace().search() instanceof GridSearch search && search.estimate() == HeuristicKind.LANDMARKS) {
            Node inHand = step.isFinished() ? null : step.current();
            int tile = frame.highlight() >= 0
                    ? frame.highlight()
                    : inHand != null ? inHand.state() : search.query().start();
            LandmarksLayer.paint(context, search.query(), frame.secret().counts() ? -1 : tile);
        }
        Crowd crowd = frame.results().crowd(step.trace());
        if (crowd != null && frame.walked() >= 0) {
            FlowLayer.paintCrowd(context, crowd, frame.walked());
        }
    }

    private static void paintMistake(PaintContext context, Tile tile) {
        Palette palette = context.palette();
        double offset = context.atLeast(0.4, 8);
        context.ring(tile, palette.warning);
        double x = context.view().centreX(tile) + offset;
        double y = context.view().centreY(tile) - offset;
        Draw.tag(context.g(), "✕", context.look().strong(), palette.floor, palette.warning, x, y);
    }

    private static void paintEnd(PaintContext context, PathFrame frame, int tile, String letterKey, Color colour) {
        PathScene scene = frame.scene();
        boolean isNumbered = ValuesLayer.fits(context)
                && (scene.lens().hidesSearch()
                        || scene.visit() != null
                        || SearchLayers.covers(context, frame.step(), scene.overlays(), tile));
        TilesLayer.paintEnd(context, context.grid().tile(tile), Words.of(letterKey), colour, isNumbered);
    }

    /** The view of a board in an area, with room for its axes if it has them. */
    public static Viewport viewport(Camera camera, PathFrame frame, Rectangle area, Look look) {
        Grid grid = frame.scene().query().grid();
        boolean axes = frame.scene().overlays().contains(Overlay.COORDINATES);
        if (!axes || !look.projector()) {
            return camera.viewport(grid, area, axes ? CoordinatesLayer.margin(look) : look.px(4));
        }
        // The numbers stand only above and to the left, and a slide has no room to spare on the other sides.
        Viewport view = camera.viewport(grid, area, look.px(7));
        int shift = view.visible(grid).equals(new Rectangle(grid.width(), grid.height())) ? look.px(7) : 0;
        return new Viewport(area, view.left() + shift, view.top() + shift, view.tile());
    }

    private void paintMaze(PaintContext context, PathScene scene) {
        boolean coordinates = scene.overlays().contains(Overlay.COORDINATES);
        Consumer<Graphics2D> painter = base -> {
            TilesLayer.paint(context.on(base));
            if (coordinates) {
                CoordinatesLayer.paint(context.on(base), scene.convention());
            }
        };
        Viewport view = context.view();
        maze.draw(
                context.g(),
                view.area(),
                painter,
                context.grid(),
                view,
                context.look(),
                coordinates,
                scene.convention());
    }

    private static void paintSearch(PaintContext context, PathFrame frame) {
        PathScene scene = frame.results().scene();
        SearchStep step = frame.step();
        if (scene.visit() != null) {
            TourLayer.paint(context, frame);
            return;
        }
        if (scene.lens().hidesSearch()) {
            LensLayer.paint(context, frame);
            MudLayer.paintCosts(context, tile -> true);
            return;
        }
        Color closed = context.closed(context.palette().accent);
        ScanRecord scans = frame.results().scans(step.trace());
        if (scans != null && scene.overlays().contains(Overlay.SETS)) {
            JumpsLayer.paintScanned(context, scans, step);
        }
        boolean heat = scene.lens() == Lens.HEAT;
        if (heat) {
            SetsLayer.paintHeat(context, step);
            if (step.trace().problem() instanceof BothWays) {
                SetsLayer.paintHeat(context, step.backwardSide());
            }
        } else if (scene.overlays().contains(Overlay.SETS)) {
            SetsLayer.paint(context, step, context.palette().accent);
        }
        double last = Math.max(1, step.trace().expansions() - 1);
        IntFunction<Color> colour = tile -> heat ? context.palette().heat((step.orderOf(tile) - 1) / last) : closed;
        SearchLayers.paintDetail(context, step, scene.overlays(), colour, frame::withholds);
    }

    /** The legend for any board of the lab. */
    public static BoardLegend key(PathFrame frame, Palette palette) {
        PathScene scene = frame.scene();
        if (scene.isGraph()) {
            return GraphPainter.key(frame, palette);
        }
        Algorithm algorithm = frame.step().trace().strategy().algorithm();
        BoardLegend key = new BoardLegend().add(Words.of("key.wall"), TilesLayer::wallSwatch);
        if (scene.visit() != null) {
            return TourLayer.key(key, algorithm, palette)
                    .addExtras(scene.query().grid(), Set.of(), false);
        }
        if (scene.lens() == Lens.NONE) {
            boolean landmarks = ConfiguredSearch.of(frame.step().trace()).estimate() == HeuristicKind.LANDMARKS;
            return key.addSearch(frame.step().trace().strategy(), palette.accent, scene.overlays())
                    .addMethod(algorithm, landmarks, palette.accent, palette)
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
}
