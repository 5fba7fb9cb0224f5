package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.problem.Landmarks;
import ghostlab.problem.Query;
import ghostlab.search.Cost;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The landmarks, and for one tile the triangle that gives its h. */
public final class LandmarksLayer {
    private LandmarksLayer() {}

    /** With a tile of -1 there is no triangle. */
    public static void paint(PaintContext context, Query query, int tile) {
        Landmarks landmarks = Landmarks.of(query);
        Optional<Landmarks.Triangle> triangle = tile < 0 ? Optional.empty() : landmarks.triangle(tile, query.goal());
        List<Line2D> lines =
                triangle.map(sides -> lines(context, sides, tile, query.goal())).orElse(List.of());
        paintSides(context, lines);
        for (int landmark : landmarks.tiles()) {
            Point2D at = centre(context, landmark);
            boolean isEnd = landmark == query.start() || landmark == query.goal();
            boolean inUse = triangle.map(sides -> sides.landmark() == landmark).orElse(true);
            mark(context, at.getX(), at.getY(), isEnd ? context.atLeast(0.6, 13) : context.atLeast(0.3, 7), inUse);
        }
        triangle.ifPresent(sides -> paintLengths(
                context,
                sides,
                lines,
                Stream.concat(landmarks.tiles().stream(), Stream.of(tile, query.start(), query.goal()))
                        .map(marked -> centre(context, marked))
                        .toList()));
    }

    private static Point2D centre(PaintContext context, int tile) {
        return context.centre(context.grid().tile(tile));
    }

    private static Color colour(Palette palette) {
        return palette.series(4);
    }

    /** From the tile to the goal, from the tile to the landmark, and from the landmark to the goal. */
    private static List<Line2D> lines(PaintContext context, Landmarks.Triangle sides, int tile, int goal) {
        double clearOfItsNumber = context.size(0.5);
        return Stream.of(List.of(tile, goal), List.of(tile, sides.landmark()), List.of(sides.landmark(), goal))
                .map(ends -> Draw.shortened(
                        new Line2D.Double(centre(context, ends.get(0)), centre(context, ends.get(1))),
                        ends.get(0) == tile ? clearOfItsNumber : 0,
                        0))
                .toList();
    }

    /** The two sides at the landmark are known, and the dashed one is the estimate. */
    private static void paintSides(PaintContext context, List<Line2D> lines) {
        for (int side = 0; side < lines.size(); side++) {
            double width = context.lineWidth(0.08);
            context.draw(
                    colour(context.palette()), side == 0 ? Draw.dashed(width) : Draw.solid(width), lines.get(side));
        }
    }

    /** Each length stands by its side, clear of the others and where it hides the fewest marks. */
    private static void paintLengths(
            PaintContext context, Landmarks.Triangle sides, List<Line2D> lines, List<Point2D> marks) {
        Color colour = colour(context.palette());
        Color ink = Palette.inkOn(colour);
        Font font = context.look().digits();
        double radius = context.atLeast(0.3, 7);

        List<String> lengths = List.of(
                "h " + sides.equalsSign() + " " + Cost.format(sides.h()),
                Cost.format(sides.beyondGoal() ? sides.longer() : sides.shorter()),
                Cost.format(sides.beyondGoal() ? sides.shorter() : sides.longer()));
        List<Rectangle2D> written = new ArrayList<>();
        for (int side = 0; side < lines.size(); side++) {
            Line2D line = lines.get(side);
            String length = lengths.get(side);
            placesFor(length, font, line)
                    .filter(box -> !line.getP1().equals(line.getP2())
                            && written.stream().noneMatch(box::intersects))
                    .min(Comparator.comparingLong(box -> marks.stream()
                            .filter(at ->
                                    Draw.disc(at.getX(), at.getY(), radius).intersects(box))
                            .count()))
                    .ifPresent(box -> {
                        written.add(box);
                        Draw.tag(context.g(), length, font, ink, colour, box.getCenterX(), box.getCenterY());
                    });
        }
    }

    /** Best first: on the line, and then above and below it, which a short line needs. */
    private static Stream<Rectangle2D> placesFor(String text, Font font, Line2D line) {
        return Stream.of(0, -1, 1)
                .flatMap(row -> Stream.of(0.5, 0.3, 0.7, 0.15)
                        .map(share -> Draw.along(line, share))
                        .map(at -> Draw.tagBounds(text, font, at.getX(), at.getY() + row * 1.4 * font.getSize())));
    }

    static void mark(PaintContext context, double x, double y, double radius, boolean filled) {
        Shape diamond = Draw.polygon(x, y - radius, x + radius, y, x, y + radius, x - radius, y);
        context.fill(filled ? colour(context.palette()) : context.palette().floor, diamond);
        context.draw(filled ? context.palette().floor : colour(context.palette()), Draw.solid(radius * 0.2), diamond);
    }
}
