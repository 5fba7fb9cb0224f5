package ghostlab.lab.paths.paint;

import ghostlab.kit.board.PathLayer;
import ghostlab.kit.board.ValuesLayer;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Sprite;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathResults;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.JunctionGraph;
import ghostlab.search.Cost;
import ghostlab.search.HeuristicCheck;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The truth about a heuristic or a maze, on every tile. */
public final class LensLayer {
    private LensLayer() {}

    public static void paint(PaintContext context, PathFrame frame) {
        PathResults results = frame.results();
        GridSearch search = GridSearch.of(frame.step().trace());
        HeuristicCheck check = new HeuristicCheck(
                search.on(search.query().barring(0)).steps(),
                frame.step().trace().ran().heuristic(),
                search.strategy());
        long farthest = Math.max(
                Cost.STEP,
                IntStream.range(0, context.grid().size())
                        .mapToLong(results::trueCost)
                        .max()
                        .orElse(0));
        Palette palette = context.palette();
        LongFunction<Color> heat = value -> palette.heat(Math.min(1, (double) value / farthest));
        IntToLongFunction estimate = tile -> context.grid().cell(tile).isOpen() ? check.at(tile) : -1;
        IntToLongFunction excess = tile ->
                check.excess(tile, results.trueCost(tile)) > 0 ? check.excess(tile, results.trueCost(tile)) : -1;
        switch (results.scene().lens()) {
            case H -> paintNumbers(context, frame, estimate, heat, "");
            case TRUE_DISTANCE -> paintNumbers(context, frame, results::trueCost, heat, "");
            case OVERESTIMATES -> paintNumbers(context, frame, excess, value -> palette.warning, "+");
            case INCONSISTENT -> paintInconsistent(context, frame, check);
            case JUNCTIONS -> paintJunctions(context, Objects.requireNonNull(results.junctions()));
            case NONE, HEAT -> {}
        }
    }

    /** Tiles whose value is -1 are left bare. */
    private static void paintNumbers(
            PaintContext context,
            PathFrame frame,
            IntToLongFunction valueAt,
            LongFunction<Color> colourOf,
            String prefix) {
        if (context.view().isCoarse()) {
            context.blocks(tile -> valueAt.applyAsLong(tile) < 0
                    ? 0
                    : colourOf.apply(valueAt.applyAsLong(tile)).getRGB());
            return;
        }
        int side = (int) context.size(1) - 1;
        context.eachVisibleTile((tile, x, y) -> {
            long value = valueAt.applyAsLong(tile);
            if (value >= 0) {
                Color colour = colourOf.apply(value);
                Draw.block(context.g(), colour, (int) (x - side / 2.0), (int) (y - side / 2.0), side, side);
                String text = frame.withholds(tile) ? "?" : prefix + Cost.format(value, ValuesLayer.DECIMALS);
                ValuesLayer.write(context, text, Palette.inkOn(colour), x, y, context.size(1) < 38 ? 0.64 : 0.5);
            }
        });
    }

    private static void paintInconsistent(PaintContext context, PathFrame frame, HeuristicCheck check) {
        Color colour = context.palette().warning;
        if (context.view().isCoarse()) {
            context.blocks(tile -> inconsistentFrom(context.grid(), check, tile).isEmpty() ? 0 : colour.getRGB());
            return;
        }
        context.eachVisibleTile((tile, x, y) -> {
            if (context.grid().cell(tile).isOpen()) {
                String text = frame.withholds(tile) ? "?" : Cost.format(check.at(tile), ValuesLayer.DECIMALS);
                double size = context.look().projector() ? 0.64 : 0.5;
                ValuesLayer.write(context, text, context.palette().quiet, x, y, size);
            }
        });
        context.eachVisibleTile((tile, x, y) -> {
            for (Tile next : inconsistentFrom(context.grid(), check, tile)) {
                Tile way = PathLayer.move(context.grid().tile(tile), next);
                double tip = context.size(
                        context.grid().tile(tile).plus(way.x(), way.y()).equals(next) ? 0.7 : 0.5);
                Shape arrow =
                        Draw.arrowhead(x + way.x() * tip, y + way.y() * tip, way.x(), way.y(), context.size(0.38));
                context.fill(colour, arrow);
                context.stroke(colour, 0.05, context.square(x, y, 0.92));
            }
        });
    }

    private static List<Tile> inconsistentFrom(Grid grid, HeuristicCheck check, int tile) {
        return grid.cell(tile).isOpen()
                ? IntStream.of(check.inconsistentFrom(tile))
                        .mapToObj(grid::tile)
                        .toList()
                : List.of();
    }

    private static void paintJunctions(PaintContext context, JunctionGraph graph) {
        Palette palette = context.palette();
        Grid grid = context.grid();
        if (context.view().isCoarse()) {
            context.blocks(tile -> graph.isNode(tile) ? palette.accent.getRGB() : 0);
            return;
        }
        Path2D edges = new Path2D.Double();
        context.eachVisibleTile((tile, x, y) -> Direction.ALL.stream()
                .filter(way -> grid.cell(tile).isOpen() && way.isIn(grid.exits(tile)))
                .forEach(way -> edges.append(
                        new Line2D.Double(x, y, x + way.dx * context.size(0.5), y + way.dy * context.size(0.5)),
                        false)));
        context.stroke(palette.quiet, 0.08, edges);
        Sprite node = new Sprite(context, 0.8, on -> on.fill(palette.accent, Draw.disc(0, 0, on.size(0.3))));
        context.eachVisibleTile((tile, x, y) -> {
            if (graph.isNode(tile)) {
                node.stamp(context.g(), x, y);
            } else if (graph.lengthAt(tile) > 0 && ValuesLayer.fits(context)) {
                context.fill(palette.floor, context.square(x, y, 0.9));
                ValuesLayer.write(context, Integer.toString(graph.lengthAt(tile)), palette.text, x, y, 0.64);
            }
        });
    }
}
