package ghostlab.play.mind;

import ghostlab.autopilot.CarefulPlayer;
import ghostlab.autopilot.Thought;
import ghostlab.autopilot.ThreatMap;
import ghostlab.kit.board.BoardLegend;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import ghostlab.play.model.Explanation;
import ghostlab.play.model.ViewOptions;
import java.awt.geom.Point2D;
import java.util.List;

/** The danger that he sees, his way out and his way to food. */
final class CarefulView implements PlayerView {
    /** Danger this many steps away or more is not drawn. */
    private static final int FADES_BY = 9;

    private static CarefulPlayer.Survey surveyOf(Thought thought) {
        return (CarefulPlayer.Survey) thought.reasons();
    }

    @Override
    public String lead(Thought thought) {
        int safety = surveyOf(thought).by(thought.choice()).length();
        long asSafe = surveyOf(thought).runs().stream()
                .filter(run -> run.length() == safety)
                .count();
        String reason = asSafe == 1 ? "safest" : asSafe == thought.exits().size() ? "all-safe" : "food";
        return Words.of("thought.lead." + (safety == 0 ? "cornered" : reason));
    }

    @Override
    public String verdict(Thought thought, Thought.Option exit) {
        ThreatMap.Run run = surveyOf(thought).by(exit.direction());
        return run.length() == 0
                ? Words.of("thought.no-run", run.toFood())
                : Words.of("thought.run", run.length(), GreedyView.foodInWords(run.toFood(), run.passesFood()));
    }

    @Override
    public String tieRule() {
        return "thought.tie.dice";
    }

    @Override
    public List<Explanation.Fact> facts(Thought thought) {
        String food = Words.of(surveyOf(thought).hunting() ? "thought.food.prey" : "thought.food.dots");
        boolean far =
                surveyOf(thought).runs().stream().anyMatch(run -> run.toFood() != Thought.NO_FOOD && !run.passesFood());
        return List.of(Explanation.Fact.of("thought.food", far ? Words.of("thought.food.far", food) : food));
    }

    @Override
    public String tag(Thought thought, Thought.Option exit) {
        ThreatMap.Run run = surveyOf(thought).by(exit.direction());
        return run.length() == 0 ? "0" : run.length() + "/" + GreedyView.foodInDigits(run.toFood());
    }

    @Override
    public void paint(PaintContext context, Thought thought, ViewOptions shown) {
        if (shown.shows(Overlay.SETS)) {
            surveyOf(thought).danger().forEach((tile, steps) -> {
                Point2D at = context.centre(context.grid().tile(tile));
                danger(context, at.getX(), at.getY(), steps);
            });
        }
        if (shown.shows(Overlay.PATH)) {
            GreedyView.paintWay(context, thought, surveyOf(thought).wayOut(), context.palette().good, 0.3);
            GreedyView.paintWayToFood(context, thought, surveyOf(thought).toFood());
        }
    }

    private static void danger(PaintContext context, double x, double y, int steps) {
        if (steps < FADES_BY) {
            double strength = 0.75 * (1 - (double) steps / FADES_BY);
            context.fill(Palette.fade(context.palette().taken, strength), context.square(x, y, 0.86));
        }
    }

    @Override
    public BoardLegend legend(Palette palette) {
        return new BoardLegend()
                .add(Words.of("key.danger"), (context, x, y) -> danger(context, x, y, 1))
                .addLine(Words.of("key.way-out"), palette.good)
                .addLine(Words.of("key.to-food"), palette.goal)
                .add(Words.of("key.exits.careful"), null);
    }
}
