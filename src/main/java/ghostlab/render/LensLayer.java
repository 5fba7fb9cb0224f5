package ghostlab.render;

import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.JunctionGraph;
import ghostlab.maze.Tile;
import ghostlab.scene.LabPicture;
import ghostlab.scene.Race;
import ghostlab.search.Cost;
import ghostlab.search.Guesses;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The truth about a heuristic or a maze, on every tile. */
final class LensLayer {
    private LensLayer() {}

    static void paint(Easel easel, LabPicture picture) {
        Race race = picture.race();
        Guesses guesses =
                new Guesses(race.scene().query(), picture.step().trace().strategy());
        long farthest = Math.max(
                Cost.STEP,
                IntStream.range(0, easel.grid().size())
                        .mapToLong(race::trueCost)
                        .max()
                        .orElse(0));
        switch (race.scene().lens()) {
            case H ->
                paintNumbers(
                        easel,
                        picture,
                        tile -> easel.grid().cell(tile).isOpen() ? guesses.at(tile) : -1,
                        value -> easel.palette().heat(Math.min(1, (double) value / farthest)),
                        "");
            case TRUE_DISTANCE ->
                paintNumbers(
                        easel, picture, race::trueCost, value -> easel.palette().heat((double) value / farthest), "");
            case OVERESTIMATES ->
                paintNumbers(
                        easel,
                        picture,
                        tile -> guesses.excess(tile, race.trueCost(tile)) > 0
                                ? guesses.excess(tile, race.trueCost(tile))
                                : -1,
                        value -> easel.palette().warning,
                        "+");
            case INCONSISTENT -> paintInconsistent(easel, picture, guesses);
            case JUNCTIONS -> paintJunctions(easel, Objects.requireNonNull(race.junctions()));
            case NONE, HEAT -> {}
        }
    }

    /** Tiles whose value is -1 are left bare. */
    private static void paintNumbers(
            Easel easel, LabPicture picture, IntToLongFunction valueAt, LongFunction<Color> colourOf, String prefix) {
        if (easel.view().isCoarse()) {
            easel.blocks(tile -> valueAt.applyAsLong(tile) < 0
                    ? 0
                    : colourOf.apply(valueAt.applyAsLong(tile)).getRGB());
            return;
        }
        int side = (int) easel.size(1) - 1;
        easel.eachVisibleTile((tile, x, y) -> {
            long value = valueAt.applyAsLong(tile);
            if (value >= 0) {
                Color colour = colourOf.apply(value);
                Ink.block(easel.g(), colour, (int) (x - side / 2.0), (int) (y - side / 2.0), side, side);
                ValuesLayer.write(
                        easel,
                        picture.withholds(tile) ? "?" : prefix + Cost.format(value, ValuesLayer.DECIMALS),
                        Palette.inkOn(colour),
                        x,
                        y,
                        easel.size(1) < 38 ? 0.64 : 0.5);
            }
        });
    }

    private static void paintInconsistent(Easel easel, LabPicture picture, Guesses guesses) {
        Color colour = easel.palette().warning;
        if (easel.view().isCoarse()) {
            easel.blocks(tile -> guesses.inconsistentFrom(tile).isEmpty() ? 0 : colour.getRGB());
            return;
        }
        easel.eachVisibleTile((tile, x, y) -> {
            if (easel.grid().cell(tile).isOpen()) {
                ValuesLayer.write(
                        easel,
                        picture.withholds(tile) ? "?" : Cost.format(guesses.at(tile), ValuesLayer.DECIMALS),
                        easel.palette().quiet,
                        x,
                        y,
                        easel.look().projector() ? 0.64 : 0.5);
            }
        });
        easel.eachVisibleTile((tile, x, y) -> {
            for (Tile next : guesses.inconsistentFrom(tile)) {
                Tile way = PathLayer.move(easel.grid().tile(tile), next);
                double tip = easel.size(
                        easel.grid().tile(tile).plus(way.x(), way.y()).equals(next) ? 0.7 : 0.5);
                Ink.fill(
                        easel.g(),
                        colour,
                        Ink.arrowhead(x + way.x() * tip, y + way.y() * tip, way.x(), way.y(), easel.size(0.38)));
                Ink.draw(easel.g(), colour, Ink.solid(easel.lineWidth(0.05)), easel.square(x, y, 0.92));
            }
        });
    }

    private static void paintJunctions(Easel easel, JunctionGraph graph) {
        Palette palette = easel.palette();
        Grid grid = easel.grid();
        if (easel.view().isCoarse()) {
            easel.blocks(tile -> graph.isNode(tile) ? palette.accent.getRGB() : 0);
            return;
        }
        Path2D edges = new Path2D.Double();
        easel.eachVisibleTile((tile, x, y) -> Direction.ALL.stream()
                .filter(way -> grid.cell(tile).isOpen() && way.isIn(grid.exits(tile)))
                .forEach(way -> edges.append(
                        new Line2D.Double(x, y, x + way.dx * easel.size(0.5), y + way.dy * easel.size(0.5)), false)));
        Ink.draw(easel.g(), palette.quiet, Ink.solid(easel.lineWidth(0.08)), edges);
        Stamp node = new Stamp(easel, 0.8, on -> Ink.fill(on.g(), palette.accent, Ink.disc(0, 0, on.size(0.3))));
        easel.eachVisibleTile((tile, x, y) -> {
            if (graph.isNode(tile)) {
                node.press(easel.g(), x, y);
            } else if (graph.lengthAt(tile) > 0 && ValuesLayer.fits(easel)) {
                Ink.fill(easel.g(), palette.floor, easel.square(x, y, 0.9));
                ValuesLayer.write(easel, Integer.toString(graph.lengthAt(tile)), palette.text, x, y, 0.64);
            }
        });
    }
}
