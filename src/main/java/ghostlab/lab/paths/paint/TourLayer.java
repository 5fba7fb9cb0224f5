package ghostlab.lab.paths.paint;

import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.MudLayer;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.board.PathLayer;
import ghostlab.kit.board.SetsLayer;
import ghostlab.kit.board.ValuesLayer;
import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.maze.Tile;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import ghostlab.tour.TourHeuristic;
import ghostlab.tour.TourProblem;
import ghostlab.tour.TourSearch;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A search for a tour: how often each tile was expanded, and the state in hand with its goals left and its estimate. */
public final class TourLayer {
    /** A walk keeps this far to the right of the tiles' centres, so that the way out and the way back both show. */
    private static final double LANE = 0.42;

    private final PaintContext context;
    private final PathFrame frame;
    private final TourSearch search;
    private final Palette palette;

    private TourLayer(PaintContext context, PathFrame frame) {
        this.context = context;
        this.frame = frame;
        search = (TourSearch) frame.step().trace().search();
        palette = context.palette();
    }

    public static void paint(PaintContext context, PathFrame frame) {
        TourLayer layer = new TourLayer(context, frame);
        SearchStep step = frame.step();
        Trace trace = step.trace();
        Node last = Objects.requireNonNullElse(step.current(), trace.node(0));
        int[] walk = step.isFinished() && trace.outcome().found() ? trace.path() : trace.pathTo(last.id());
        int inHand = walk[walk.length - 1];
        if (frame.walked() >= 0) {
            layer.paintWalking(walk);
            return;
        }
        if (frame.scene().overlays().contains(Overlay.SETS)) {
            layer.paintCounts(step.expansionsByPlace(context.grid().size()));
        }
        MudLayer.paintCosts(context, tile -> true);
        boolean showsWalk = frame.scene().overlays().contains(Overlay.PATH);
        if (showsWalk) {
            layer.paintWalk(walk);
        }
        if (!step.isFinished()) {
            layer.paintLegs(inHand);
        }
        layer.paintGoals(inHand);
        if (step.isFinished() && showsWalk) {
            layer.numberGoals(walk);
        } else if (step.current() != null) {
            context.ring(layer.tileOf(inHand), context.palette().taken);
        }
    }

    private Tile tileOf(int state) {
        return context.grid().tile(search.problem().place(state));
    }

    private static Color shade(Palette palette, double share) {
        return Palette.mix(palette.floor, palette.accent, (float) (0.28 + 0.5 * share));
    }

    /** The shades are those of the whole search, so that a tile only ever grows brighter. */
    private void paintCounts(int[] counts) {
        int most = IntStream.of(frame.step().trace().finished().expansionsByPlace(counts.length))
                .max()
                .orElse(1);
        IntFunction<Color> colour = tile -> shade(palette, Math.log(counts[tile]) / Math.log(Math.max(2, most)));
        if (context.view().isCoarse()) {
            context.blocks(tile -> counts[tile] == 0 ? 0 : colour.apply(tile).getRGB());
            return;
        }
        context.eachVisibleTile((tile, x, y) -> {
            if (counts[tile] > 0) {
                SetsLayer.closedTile(context, x, y, colour.apply(tile));
                String count = counts[tile] < 10_000 ? Integer.toString(counts[tile]) : counts[tile] / 1000 + "k";
                double size = count.length() > 2 ? 0.38 : 0.44;
                Color ink = Palette.inkOn(colour.apply(tile));
                ValuesLayer.write(context, frame.secret().counts() ? "" : count, ink, x, y, size);
            }
        });
    }

    private void paintWalk(int[] states) {
        Path2D line = new Path2D.Double();

        for (int at = 1; at < states.length; at++) {
            Tile from = tileOf(states[at - 1]);
            Tile to = tileOf(states[at]);
            Tile way = PathLayer.move(from, to);
            boolean throughTunnel = !from.plus(way.x(), way.y()).equals(to);
            Tile next = at + 1 < states.length ? PathLayer.move(to, tileOf(states[at + 1])) : way;
            // The lane is on the right, so a turn to the left goes round the outside of the tile.
            boolean turnsLeft =
                    way.x() * next.y() - way.y() * next.x() < 0 || way.equals(new Tile(-next.x(), -next.y()));
            line.append(
                    new Line2D.Double(
                            inLane(from, way, LANE), throughTunnel ? inLane(from, way, 0.5) : inLane(to, way, -LANE)),
                    at > 1);
            if (throughTunnel) {
                line.append(new Line2D.Double(inLane(to, way, -0.5), inLane(to, way, -LANE)), false);
            }

            if (turnsLeft) {
                line.append(new Line2D.Double(inLane(to, way, LANE), inLane(to, next, -LANE)), true);
            }
            if (at % 3 == 2 && !context.view().isCoarse()) {
                Point2D tip = inLane(from, way, 0.65);
                double length = Math.min(context.size(0.3), context.look().px(11));
                context.fill(palette.text, Draw.arrowhead(tip.getX(), tip.getY(), way.x(), way.y(), length));
            }
        }
        context.stroke(palette.text, 0.06, line);
    }

    /** A point so many tiles along a way from a tile's centre, in the lane for that way. */
    private Point2D inLane(Tile tile, Tile way, double along) {
        return new Point2D.Double(
                context.view().centreX(tile) + context.size(way.x() * along - way.y() * LANE),
                context.view().centreY(tile) + context.size(way.y() * along + way.x() * LANE));
    }

    private void paintLegs(int state) {
        Viewport view = context.view();
        List<TourHeuristic.Leg> legs =
                search.strategy().algorithm().usesH ? search.heuristic().legs(state) : List.of();
        Function<TourHeuristic.Leg, Line2D> lineOf = leg -> {
            Tile from = context.grid().tile(leg.from());
            Tile to = context.grid().tile(leg.to());
            return new Line2D.Double(view.centreX(from), view.centreY(from), view.centreX(to), view.centreY(to));
        };
        legs.forEach(leg -> context.draw(palette.taken, Draw.dashed(context.lineWidth(0.07)), lineOf.apply(leg)));
        for (TourHeuristic.Leg leg : legs) {
            Line2D line = lineOf.apply(leg);
            if (line.getP1().distance(line.getP2())
                            > Math.max(context.size(1.2), context.look().px(30))
                    && !frame.secret().counts()) {
                Rectangle2D box = line.getBounds2D();
                String cost = Cost.format(leg.cost(), ValuesLayer.DECIMALS);
                Color ink = Palette.inkOn(palette.taken);
                Draw.tag(
                        context.g(),
                        cost,
                        context.look().digits(),
                        ink,
                        palette.taken,
                        box.getCenterX(),
                        box.getCenterY());
            }
        }
    }

    private Shape discOn(int tile) {
        return Draw.disc(
                context.view().x(context.grid().x(tile) + 0.5),
                context.view().y(context.grid().y(tile) + 0.5),
                context.atLeast(0.3, 2.5));
    }

    private void paintGoals(int state) {
        search.problem().goalTiles().forEach(tile -> context.stroke(palette.goal, 0.04, discOn(tile)));
        search.problem().tilesLeft(state).forEach(tile -> context.fill(palette.goal, discOn(tile)));
    }

    private void numberGoals(int[] walk) {
        TourProblem problem = search.problem();
        long goals = problem.goalTiles().count();
        for (int at = 1; at < walk.length; at++) {
            if (problem.goalsLeft(walk[at]) < problem.goalsLeft(walk[at - 1])) {
                context.fill(palette.goal, discOn(problem.place(walk[at])));
                String number = Long.toString(goals - problem.goalsLeft(walk[at]));
                Tile tile = tileOf(walk[at]);
                Viewport view = context.view();
                ValuesLayer.write(
                        context, number, Palette.inkOn(palette.goal), view.centreX(tile), view.centreY(tile), 0.42);
            }
        }
    }

    private void paintWalking(int[] walk) {
        double walked = Math.min(frame.walked(), walk.length - 1);
        int done = (int) walked;
        paintWalk(Arrays.copyOf(walk, done + 1));
        paintGoals(walk[done]);
        int leg = Math.max(0, Math.min(done, walk.length - 2));
        Tile way = PathLayer.move(tileOf(walk[leg]), tileOf(walk[Math.min(leg + 1, walk.length - 1)]));

        double x = context.view().centreX(tileOf(walk[done])) + context.size(way.x() * (walked - done));
        double y = context.view().centreY(tileOf(walk[done])) + context.size(way.y() * (walked - done));
        double mouth = 20 + 60 * Math.abs(Math.sin(Math.PI * walked));
        Art.player(context.g(), palette, x, y, context.atLeast(0.46, 6), PathLayer.facing(way), mouth);
    }

    /** Adds what it draws to a legend. */
    public static BoardLegend key(BoardLegend key, Algorithm algorithm, Palette palette) {
        key.add(Words.of("key.times"), (context, x, y) -> SetsLayer.closedTile(context, x, y, shade(palette, 0.6)))
                .add(
                        Words.of("key.goal-left"),
                        (context, x, y) -> context.fill(palette.goal, Draw.disc(x, y, context.size(0.4))))
                .add(
                        Words.of("key.goal-done"),
                        (context, x, y) ->
                                context.draw(palette.goal, Draw.solid(1.2), Draw.disc(x, y, context.size(0.4))))
                .addLine(Words.of("key.walk"), null)
                .addTaken();
        return algorithm.usesH ? key.addLine(Words.of("key.measured"), palette.taken) : key;
    }
}
