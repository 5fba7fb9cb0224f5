package ghostlab.play.paint;

import ghostlab.autopilot.Thought;
import ghostlab.game.Agent;
import ghostlab.game.AgentKind;
import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.board.PathLayer;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.play.model.ThoughtWords;
import ghostlab.play.model.ViewOptions;
import java.awt.Color;
import java.awt.Font;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What Pac-Man weighed: the danger, his way out, the way to food, and each exit's number. */
public final class ThoughtLayer {
    /** Danger this many steps away or more is not drawn. */
    private static final int FADES_BY = 9;

    private ThoughtLayer() {}

    /** What lies under the actors. */
    public static void paint(PaintContext context, Thought thought, ViewOptions shown) {
        if (shown.shows(Overlay.SETS)) {
            thought.danger().forEach((index, steps) -> {
                Tile tile = context.grid().tile(index);
                double x = context.view().centreX(tile);
                double y = context.view().centreY(tile);
                if (thought.search() != null) {
                    cross(context, x, y);
                } else if (steps < FADES_BY) {
                    danger(context, x, y, steps);
                }
            });
        }
        if (shown.shows(Overlay.PATH)) {
            line(context, thought, thought.wayOut(), context.palette().good, Draw.solid(context.lineWidth(0.3)));
            line(context, thought, thought.toFood(), context.palette().goal, Draw.solid(context.lineWidth(0.13)));
            if (!thought.toFood().isEmpty()) {
                context.ring(
                        context.grid()
                                .tile(thought.toFood().get(thought.toFood().size() - 1)),
                        context.palette().goal);
            }
        }
    }

    private static void danger(PaintContext context, double x, double y, int steps) {
        Draw.fill(
                context.g(),
                Palette.fade(context.palette().taken, 0.75 * (1 - (double) steps / FADES_BY)),
                context.square(x, y, 0.86));
    }

    private static void cross(PaintContext context, double x, double y) {
        double arm = context.size(0.3);
        for (double slope : new double[] {arm, -arm}) {
            Draw.draw(
                    context.g(),
                    context.palette().taken,
                    Draw.solid(context.lineWidth(0.16)),
                    new Line2D.Double(x - arm, y - slope, x + arm, y + slope));
        }
    }

    private static void line(PaintContext context, Thought thought, List<Integer> way, Color colour, Stroke stroke) {
        if (!way.isEmpty()) {
            int[] tiles = IntStream.concat(
                            IntStream.of(context.grid().index(thought.tile())),
                            way.stream().mapToInt(tile -> tile))
                    .toArray();
            Draw.draw(context.g(), colour, stroke, PathLayer.line(context, tiles, 0, 0));
        }
    }

    /** Each number has an arrow, and stands beside its exit's corridor, so that it hides no ghost in there. */
    public static void paintNumbers(PaintContext context, Thought thought) {
        Palette palette = context.palette();
        Font font = Fonts.mono(Math.max(
                context.look().digits().getSize(),
                Math.min(context.size(0.5), context.look().px(20))));
        Point2D at = TargetsLayer.centre(context, thought.tile());
        double clear = context.atLeast(0.62, 5);
        for (Thought.Option exit : thought.exits()) {
            String number = ThoughtWords.tag(thought, exit);
            Direction way = exit.direction();
            Direction side = way.clockwise();
            String text = "↑←↓→".charAt(way.ordinal()) + " " + number;
            Rectangle2D box = Draw.tagBounds(text, font, 0, 0);
            boolean chosen = exit.direction() == thought.choice();
            if (!number.isEmpty()) {
                EffectsLayer.tagWithin(
                        context,
                        text,
                        font,
                        chosen ? Color.BLACK : palette.text,
                        chosen ? palette.player : palette.raised,
                        at.getX() + (way.dx + side.dx) * (clear + box.getWidth() / 2),
                        at.getY() + (way.dy + side.dy) * (clear + box.getHeight() / 2));
            }
        }
    }

    public static BoardLegend key(@Nullable Agent agent, Palette palette) {
        BoardLegend key = new BoardLegend();
        AgentKind kind = agent == null ? AgentKind.IDLE : agent.kind();
        if (kind == AgentKind.CAREFUL) {
            key.add(Words.of("key.danger"), (context, x, y) -> danger(context, x, y, 1))
                    .addLine(Words.of("key.way-out"), palette.good);
        }
        if (kind == AgentKind.CAREFUL || kind == AgentKind.GREEDY) {
            key.addLine(Words.of("key.to-food"), palette.goal).add(Words.about("key.exits", kind), null);
        }
        return kind.method == null
                ? key
                : key.add(Words.of("key.caught"), ThoughtLayer::cross).add(Words.of("key.exits.values"), null);
    }
}
