package ghostlab.kit.board;

import ghostlab.ghost.GhostId;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Sprite;
import ghostlab.problem.GridSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.BothWays;
import ghostlab.search.Shortcuts;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A search's closed tiles as filled squares, and its open ones as outlines. */
public final class SetsLayer {
    private SetsLayer() {}

    public static void paint(PaintContext context, SearchStep step, Color colour) {
        if (step.trace().problem() instanceof Shortcuts problem) {
            if (step.trace().strategy().algorithm() == Algorithm.JUNCTIONS) {
                LinksLayer.paintJunctions(context, GridSearch.of(step.trace()));
            }
            LinksLayer.paint(context, step, problem, colour);
        }
        boolean twoSided = step.trace().problem() instanceof BothWays;
        paint(context, step, colour, twoSided ? colour : context.palette().text);
        if (twoSided) {
            MeetingLayer.paintBackwardSets(context, step);
        }
    }

    static void paint(PaintContext context, SearchStep step, Color colour, Color outline) {
        Palette palette = context.palette();
        Color closed = context.closed(colour);
        if (context.view().isCoarse()) {
            paintBlocks(context, step, closed.getRGB(), outline.getRGB());
            return;
        }
        Sprite open = new Sprite(context, 1.2, on -> {
            if (step.trace().problem() instanceof Shortcuts) {
                closedTile(on, 0, 0, palette.floor);
            }
            openTile(on, 0, 0, outline);
        });
        stampSets(context, step, new Sprite(context, 1, on -> closedTile(on, 0, 0, closed)), open, 0, 0);
    }

    /** In one corner of each tile, so that four ghosts' searches can be seen at once. */
    public static void paintQuarter(PaintContext context, SearchStep step, GhostId ghost) {
        Color colour = context.palette().of(ghost);
        Color closed = context.palette().muted(colour);
        if (context.view().isCoarse()) {
            paintBlocks(context, step, Palette.fade(colour, 0.5).getRGB(), colour.getRGB());
            return;
        }
        stampSets(
                context,
                step,
                new Sprite(context, 0.5, on -> on.fill(closed, on.square(0, 0, 0.44))),
                new Sprite(context, 0.6, on -> openQuarter(on, 0, 0, colour)),
                context.size(ghost.ordinal() % 2 == 0 ? -0.24 : 0.24),
                context.size(ghost.ordinal() < 2 ? -0.24 : 0.24));
    }

    /** BFS's sets, hatched and ringed so that they show round and behind another search's. */
    public static void paintRival(PaintContext context, SearchStep step) {
        if (context.view().isCoarse()) {
            Color quiet = context.palette().quiet;
            paintBlocks(context, step, Palette.fade(quiet, 0.55).getRGB(), quiet.getRGB());
            return;
        }
        Sprite closed = new Sprite(context, 1.1, on -> rivalClosedTile(on, 0, 0));
        stampSets(context, step, closed, new Sprite(context, 1.1, on -> rivalOpenTile(on, 0, 0)), 0, 0);
    }

    /** Closed tiles coloured by when they were expanded. */
    public static void paintHeat(PaintContext context, SearchStep step) {
        Color[] ramp = IntStream.range(0, 32)
                .mapToObj(level -> context.palette().heat(level / 31.0))
                .toArray(Color[]::new);
        int most = Math.max(1, step.trace().expansions() - 1);
        IntUnaryOperator level = tile -> (int) (31L * (step.orderOf(tile) - 1) / most);
        if (context.view().isCoarse()) {
            context.blocks(tile -> switch (step.status(tile)) {
                case UNSEEN -> 0;
                case OPEN -> context.palette().text.getRGB();
                case CLOSED -> ramp[level.applyAsInt(tile)].getRGB();
            });
            return;
        }
        Sprite[] stamps = Stream.of(ramp)
                .map(colour -> new Sprite(context, 1, on -> closedTile(on, 0, 0, colour)))
                .toArray(Sprite[]::new);
        Sprite open = new Sprite(context, 1.2, on -> openTile(on, 0, 0));
        context.eachVisibleTile((tile, x, y) -> {
            if (step.status(tile) != SearchStep.Status.UNSEEN) {
                (step.status(tile) == SearchStep.Status.OPEN ? open : stamps[level.applyAsInt(tile)])
                        .stamp(context.g(), x, y);
            }
        });
    }

    private static void paintBlocks(PaintContext context, SearchStep step, int closed, int open) {
        context.blocks(tile -> switch (step.status(tile)) {
            case UNSEEN -> 0;
            case OPEN -> open;
            case CLOSED -> context.grid().cell(tile).cost > 1 ? closed & 0x7FFFFFFF : closed;
        });
    }

    private static void stampSets(
            PaintContext context, SearchStep step, Sprite closed, Sprite open, double dx, double dy) {
        context.eachVisibleTile((tile, x, y) -> {
            SearchStep.Status status = step.status(tile);
            if (status != SearchStep.Status.UNSEEN) {
                (status == SearchStep.Status.OPEN ? open : closed).stamp(context.g(), x + dx, y + dy);
            }
        });
    }

    public static void closedTile(PaintContext context, double x, double y, Color colour) {
        context.fill(colour, context.square(x, y, 0.86));
    }

    public static void openTile(PaintContext context, double x, double y) {
        openTile(context, x, y, context.palette().text);
    }

    static void openTile(PaintContext context, double x, double y, Color outline) {
        Shape square = context.square(x, y, context.size(1) < context.look().threshold(24) ? 0.98 : 0.86);
        context.stroke(outline, 0.06, square);
    }

    static void openQuarter(PaintContext context, double x, double y, Color colour) {
        context.stroke(colour, 0.07, Draw.disc(x, y, context.size(0.18)));
    }

    public static void rivalClosedTile(PaintContext context, double x, double y) {
        double half = context.size(0.5);
        Path2D hatch = new Path2D.Double();
        hatch.append(new Line2D.Double(x - half, y + half, x + half, y - half), false);
        hatch.append(new Line2D.Double(x - half, y, x, y - half), false);
        hatch.append(new Line2D.Double(x, y + half, x + half, y), false);
        context.stroke(context.palette().muted(context.palette().quiet), 0.07, hatch);
    }

    public static void rivalOpenTile(PaintContext context, double x, double y) {
        context.stroke(context.palette().quiet, 0.09, Draw.disc(x, y, context.size(0.4)));
    }
}
