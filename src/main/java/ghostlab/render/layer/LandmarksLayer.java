package ghostlab.render.layer;

import ghostlab.explain.Words;
import ghostlab.problem.Landmarks;
import ghostlab.problem.Query;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.PaintContext;
import ghostlab.render.draw.Palette;
import ghostlab.search.Cost;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The landmarks, and for one tile the triangle that gives its h. */
public final class LandmarksLayer {
    private LandmarksLayer() {}

    /** With a tile of -1 there is no triangle. */
    public static void paint(PaintContext context, Query query, int tile) {
        Landmarks landmarks = Landmarks.of(query);
        Optional<Landmarks.Triangle> triangle = tile < 0 ? Optional.empty() : landmarks.triangle(tile, query.goal());
        triangle.ifPresent(sides -> paintTriangle(context, sides, tile, query.goal()));
        for (int landmark : landmarks.tiles()) {
            Point2D at = centre(context, landmark);
            mark(
                    context,
                    at.getX(),
                    at.getY(),
                    landmark == query.start() || landmark == query.goal()
                            ? context.atLeast(0.6, 13)
                            : context.atLeast(0.3, 7),
                    triangle.map(sides -> sides.landmark() == landmark).orElse(true));
        }
    }

    private static Point2D centre(PaintContext context, int tile) {
        return TargetsLayer.centre(context, context.grid().tile(tile));
    }

    private static Color colour(Palette palette) {
        return palette.series(4);
    }

    /** The two sides at the landmark are known, and the dashed one is the estimate. */
    private static void paintTriangle(PaintContext context, Landmarks.Triangle sides, int tile, int goal) {
        Color colour = colour(context.palette());
        List<Line2D> lines = Stream.of(
                        List.of(tile, goal), List.of(sides.landmark(), tile), List.of(sides.landmark(), goal))
                .<Line2D>map(ends -> new Line2D.Double(centre(context, ends.get(0)), centre(context, ends.get(1))))
                .toList();
        List<String> lengths = List.of(
                Words.of("value.single", "h", Cost.format(sides.longer() - sides.shorter())),
                Cost.format(sides.beyondGoal() ? sides.longer() : sides.shorter()),
                Cost.format(sides.beyondGoal() ? sides.shorter() : sides.longer()));
        for (int side = 0; side < lines.size(); side++) {
            Draw.draw(
                    context.g(),
                    colour,
                    side == 0 ? Draw.dashed(context.lineWidth(0.08)) : Draw.solid(context.lineWidth(0.08)),
                    lines.get(side));
        }
        List<Rectangle2D> written = new ArrayList<>();
        for (int side = 0; side < lines.size(); side++) {
            Line2D line = lines.get(side);
            String length = lengths.get(side);
            DoubleStream.of(0.5, 0.3, 0.7, 0.15)
                    .mapToObj(share -> Draw.tagBounds(
                            length,
                            context.look().digits(),
                            line.getX1() + (line.getX2() - line.getX1()) * share,
                            line.getY1() + (line.getY2() - line.getY1()) * share))
                    .filter(box -> !line.getP1().equals(line.getP2())
                            && written.stream().noneMatch(box::intersects))
                    .findFirst()
                    .ifPresent(box -> {
                        written.add(box);
                        Draw.tag(
                                context.g(),
                                length,
                                context.look().digits(),
                                Palette.inkOn(colour),
                                colour,
                                box.getCenterX(),
                                box.getCenterY());
                    });
        }
    }

    static void mark(PaintContext context, double x, double y, double radius, boolean filled) {
        Shape diamond = Draw.polygon(x, y - radius, x + radius, y, x, y + radius, x - radius, y);
        Draw.fill(context.g(), filled ? colour(context.palette()) : context.palette().floor, diamond);
        Draw.draw(
                context.g(),
                filled ? context.palette().floor : colour(context.palette()),
                Draw.solid(radius * 0.2),
                diamond);
    }
}
