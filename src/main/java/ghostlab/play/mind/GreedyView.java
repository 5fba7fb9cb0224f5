package ghostlab.play.mind;

import ghostlab.autopilot.GreedyPlayer;
import ghostlab.autopilot.Thought;
import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.board.PathLayer;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import ghostlab.play.model.ViewOptions;
import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;

/** The way to food, and each exit's steps to it. */
final class GreedyView implements PlayerView {
    private static GreedyPlayer.Way wayOf(Thought thought) {
        return (GreedyPlayer.Way) thought.reasons();
    }

    static String foodInWords(int steps, boolean isNear) {
        String key = steps == Thought.NO_FOOD ? "thought.no-food" : isNear ? "thought.to-food" : "thought.to-far-food";
        return Words.of(key, steps);
    }

    static String foodInDigits(int steps) {
        return steps == Thought.NO_FOOD ? "–" : Integer.toString(steps);
    }

    @Override
    public String verdict(Thought thought, Thought.Option exit) {
        return Words.capitalised(foodInWords(wayOf(thought).stepsBy(exit), true));
    }

    @Override
    public String tieRule() {
        return "thought.tie.dice";
    }

    @Override
    public String tag(Thought thought, Thought.Option exit) {
        return foodInDigits(wayOf(thought).stepsBy(exit));
    }

    @Override
    public void paint(PaintContext context, Thought thought, ViewOptions shown) {
        if (shown.shows(Overlay.PATH)) {
            paintWayToFood(context, thought, wayOf(thought).toFood());
        }
    }

    static void paintWayToFood(PaintContext context, Thought thought, List<Integer> way) {
        paintWay(context, thought, way, context.palette().goal, 0.13);
        if (!way.isEmpty()) {
            context.ring(context.grid().tile(way.get(way.size() - 1)), context.palette().goal);
        }
    }

    static void paintWay(PaintContext context, Thought thought, List<Integer> way, Color colour, double width) {
        if (!way.isEmpty()) {
            IntStream start = IntStream.of(context.grid().index(thought.tile()));
            int[] tiles =
                    IntStream.concat(start, way.stream().mapToInt(tile -> tile)).toArray();
            context.stroke(colour, width, PathLayer.line(context, tiles, 0, 0));
        }
    }

    @Override
    public BoardLegend legend(Palette palette) {
        return new BoardLegend().addLine(Words.of("key.to-food"), palette.goal).add(Words.of("key.exits.greedy"), null);
    }
}
